//! The web.

pub mod fetch;
mod guard;
pub mod search;
mod search_service;

use bureau_words::pick;
use url::Url;

pub fn parse_address(address: &str) -> Result<Url, String> {
    let parsed = Url::parse(address.trim()).ok().filter(is_web_address);
    parsed.ok_or_else(|| {
        pick(
            "That is not a web address: it must start with https:// or http://.",
            "这不是网址：必须以 https:// 或 http:// 开头。",
        )
        .into()
    })
}

fn is_web_address(address: &Url) -> bool {
    matches!(address.scheme(), "http" | "https")
}
