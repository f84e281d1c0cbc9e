//! Searching the web.

use bureau_calls::{Level, ToolOutput};
use bureau_system::http::{client_for, read_at_most};
use bureau_system::secrets::ExposeSecret;
use bureau_words::{pick, say, shortened};
use reqwest::header::ACCEPT;
use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use url::Url;

use super::parse_address;
use crate::SearchService::{self, *};
use crate::reading;
use crate::risk::Findings;
use crate::text::{cut, said};

const MOST_RESULTS: usize = 8;
const MOST_ANSWER_BYTES: usize = 4 << 20;
const MOST_QUERY_CHARACTERS: usize = 400;
const MOST_SUMMARY_CHARACTERS: usize = 500;

/// Scripts that tell a language. Kana comes before Chinese characters, which Japanese also uses.
const LANGUAGES: &[(&str, char, char)] = &[
    ("ja", '\u{3040}', '\u{30ff}'),
    ("ko", '\u{ac00}', '\u{d7af}'),
    ("zh", '\u{3400}', '\u{9fff}'),
    ("ru", '\u{400}', '\u{4ff}'),
    ("ar", '\u{600}', '\u{6ff}'),
    ("he", '\u{590}', '\u{5ff}'),
    ("hi", '\u{900}', '\u{97f}'),
    ("th", '\u{e00}', '\u{e7f}'),
    ("el", '\u{370}', '\u{3ff}'),
];

pub fn examine(service: &SearchService, query: &str) -> Result<Findings, String> {
    if query.trim().is_empty() || query.chars().count() > MOST_QUERY_CHARACTERS {
        return Err(say!(
            "A search needs a few words, of at most {MOST_QUERY_CHARACTERS} characters in all.",
            "搜索需要几个词，总共不超过 {MOST_QUERY_CHARACTERS} 个字符。"
        ));
    }
    let findings = Findings::new(Level::Read, say!("search with {}", "用 {} 搜索", service.name()), query);
    Ok(Findings { state: site(service, query)?.into(), ..findings })
}

pub async fn search(service: &SearchService, query: &str, page_bytes: usize) -> Result<ToolOutput, String> {
    let key = service.key().await;
    if key.is_none() && service.needs_key() {
        return Err(say!(
            "{} needs a key, which the boss can add under Tools.",
            "{} 需要密钥，老板可以在“工具”里添加。",
            service.name()
        ));
    }
    let key = key.as_ref().map_or("", ExposeSecret::expose_secret);
    let output = ask(service, &site(service, query)?, key, query).await?;
    Ok(ToolOutput { text: cut(output.text, page_bytes), ..output })
}

fn site(service: &SearchService, query: &str) -> Result<Url, String> {
    let site = parse_address(&match service {
        Wikipedia => format!("https://{}.wikipedia.org", language(query)),
        SearXNG { url } => format!("{}/", url.trim().trim_end_matches('/').trim_end_matches("/search")),
        Brave => "https://api.search.brave.com".into(),
        Tavily => "https://api.tavily.com".into(),
    });
    site.map_err(|_| {
        pick(
            "The search service's address under Tools must start with https:// or http://.",
            "“工具”里搜索服务的地址必须以 https:// 或 http:// 开头。",
        )
        .into()
    })
}

fn language(query: &str) -> &'static str {
    let is_written_in = |first: char, last: char| query.chars().any(|letter| (first..=last).contains(&letter));
    LANGUAGES.iter().find(|(_, first, last)| is_written_in(*first, *last)).map_or("en", |language| language.0)
}

async fn ask(service: &SearchService, site: &Url, key: &str, query: &str) -> Result<ToolOutput, String> {
    let name = service.name();
    let unreachable = |_| say!("{name} could not be reached.", "连不上 {name}。");
    // A redirect could hand the key to another host.
    let client = client_for(site).redirect(Policy::none()).build().map_err(unreachable)?;
    let response = request(&client, service, site, key, query).header(ACCEPT, "application/json").send().await;
    let response = response.map_err(unreachable)?;
    match (response.status().as_u16(), service) {
        (200, _) => {}
        (403, SearXNG { .. }) => {
            return Err(pick(
                "SearXNG refused: add json to search.formats in its settings.yml.",
                "SearXNG 拒绝了请求：请在它的 settings.yml 里把 json 加入 search.formats。",
            )
            .into());
        }
        (401 | 403, Brave | Tavily) => {
            return Err(say!(
                "{name} refused its key, which the boss can change under Tools.",
                "{name} 拒绝了密钥，老板可以在“工具”里更换。"
            ));
        }
        (402 | 429 | 432 | 433, _) => {
            return Err(say!("{name} allows no more searches for now.", "{name} 暂时不允许再搜索了。"));
        }
        (status, _) => {
            return Err(say!("{name} could not search (error {status}).", "{name} 未能完成搜索（错误 {status}）。"));
        }
    }
    let body = read_at_most(response, MOST_ANSWER_BYTES).await.ok();
    let answer = body.and_then(|body| serde_json::from_slice::<Value>(&body).ok()).filter(Value::is_object);
    Ok(results(
        service,
        site,
        &answer
            .ok_or_else(|| say!("{name} gave an answer that Bureau cannot read.", "{name} 的回应 Bureau 读不懂。"))?,
    ))
}

fn request(client: &Client, service: &SearchService, site: &Url, key: &str, query: &str) -> RequestBuilder {
    let count = MOST_RESULTS.to_string();
    let get = |path: &str, options: &[(&str, &str)]| {
        let options =
            url::form_urlencoded::Serializer::new(String::new()).append_pair("q", query).extend_pairs(options).finish();
        client.get(format!("{site}{path}?{options}"))
    };
    match service {
        Wikipedia => get("w/rest.php/v1/search/page", &[("limit", &count)]),
        SearXNG { .. } => get("search", &[("format", "json")]),
        Brave => get("res/v1/web/search", &[("count", &count), ("text_decorations", "false")])
            .header("X-Subscription-Token", key),
        Tavily => client
            .post(format!("{site}search"))
            .bearer_auth(key)
            .json(&json!({"query": query, "max_results": MOST_RESULTS})),
    }
}

fn results(service: &SearchService, site: &Url, answer: &Value) -> ToolOutput {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_string();
    let from_html = |value: &Value| {
        reading::of_html(text(value).as_bytes(), site.as_str()).map(|read| read.markdown).unwrap_or_default()
    };
    let found = match service {
        Wikipedia => &answer["pages"],
        Brave => &answer["web"]["results"],
        SearXNG { .. } | Tavily => &answer["results"],
    };
    let mut output = ToolOutput::default();
    for result in found.as_array().into_iter().flatten().take(MOST_RESULTS) {
        let (link, summary) = match service {
            Wikipedia => (
                format!("{site}wiki/{}", text(&result["key"]).replace('%', "%25").replace('?', "%3F")),
                from_html(&result["excerpt"]),
            ),
            Brave => (text(&result["url"]), from_html(&result["description"])),
            SearXNG { .. } | Tavily => (text(&result["url"]), text(&result["content"])),
        };
        if parse_address(&link).is_ok() {
            let shown = shortened(&summary, MOST_SUMMARY_CHARACTERS);
            output.text +=
                &format!("{}. {}\n{link}\n{}\n\n", output.links.len() + 1, text(&result["title"]), shown.trim());
            output.links.push(link);
        }
    }
    if output.links.is_empty() {
        said(format!("{} found nothing: try fewer or other words.", service.name()))
    } else {
        output
    }
}

#[cfg(test)]
mod tests {
    use wiremock::matchers::{any, body_partial_json, header, method, path, query_param};
    use wiremock::{Mock, MockBuilder, MockServer, ResponseTemplate};

    use super::*;

    async fn asking(
        service: SearchService,
        mock: MockBuilder,
        status: u16,
        answer: Value,
    ) -> Result<ToolOutput, String> {
        let server = MockServer::start().await;
        mock.respond_with(ResponseTemplate::new(status).set_body_json(answer)).expect(1).mount(&server).await;
        ask(&service, &server.uri().parse().unwrap(), "the-key", "tea & cake").await
    }

    #[test]
    fn the_script_of_the_query_picks_the_wikipedia() {
        for (query, language) in
            [("green tea", "en"), ("绿茶 price", "zh"), ("緑茶の歴史", "ja"), ("чай", "ru"), ("녹차", "ko")]
        {
            assert_eq!(site(&Wikipedia, query).unwrap().as_str(), format!("https://{language}.wikipedia.org/"));
        }
    }

    #[tokio::test]
    async fn wikipedia_gives_links_to_its_articles() {
        let mock = Mock::given(path("/w/rest.php/v1/search/page")).and(query_param("q", "tea & cake"));
        let excerpt = "A <span class=\"searchmatch\">tea</span> &amp; more";
        let answer = json!({"pages": [{"key": "Tea_for_Two?", "title": "Tea for Two?", "excerpt": excerpt}]});
        let output = asking(Wikipedia, mock, 200, answer).await.unwrap();
        assert!(output.links[0].ends_with("/wiki/Tea_for_Two%3F") && output.text.contains(&output.links[0]));
        assert!(output.text.contains("A tea & more"), "{}", output.text);
    }

    #[tokio::test]
    async fn brave_is_sent_its_key() {
        let mock = Mock::given(path("/res/v1/web/search")).and(header("x-subscription-token", "the-key"));
        let answer =
            json!({"web": {"results": [{"title": "Tea", "url": "https://tea.example", "description": "Hot"}]}});
        let output = asking(Brave, mock.and(query_param("q", "tea & cake")), 200, answer).await.unwrap();
        assert_eq!(output.text.trim(), "1. Tea\nhttps://tea.example\nHot");
        assert_eq!(output.links, ["https://tea.example"]);
    }

    #[tokio::test]
    async fn tavily_is_sent_its_key() {
        let mock = Mock::given(method("POST")).and(path("/search")).and(header("authorization", "Bearer the-key"));
        let results =
            json!([{"title": "Tea", "url": "https://tea.example/a", "content": "Hot"}, {"url": "javascript:x"}]);
        let mock = mock.and(body_partial_json(json!({"query": "tea & cake"})));
        assert_eq!(
            asking(Tavily, mock, 200, json!({"results": results})).await.unwrap().links,
            ["https://tea.example/a"]
        );
    }

    #[tokio::test]
    async fn refusals_and_empty_answers_are_told_apart() {
        let searxng = SearXNG { url: String::new() };
        for (service, status, told) in
            [(Tavily, 401, "refused its key"), (Brave, 429, "no more"), (searxng, 403, "formats")]
        {
            let sentence = asking(service, Mock::given(any()), status, json!({"error": "the-key"})).await.unwrap_err();
            assert!(sentence.contains(told) && !sentence.contains("the-key"), "{sentence}");
        }
        assert!(asking(Brave, Mock::given(any()), 200, json!("hello")).await.unwrap_err().contains("cannot read"));
        let nothing = asking(Brave, Mock::given(any()), 200, json!({"type": "search"})).await.unwrap();
        assert!(nothing.text.contains("found nothing"));
    }
}
