//! How large a request is. No tokenizer is at hand, so tokens are estimated on the high side.

use bureau_calls::Request;

fn moves_bytes(request: &Request) -> usize {
    request.moves.iter().map(|offer| offer.name.len() + offer.description.len() + offer.parameters.text().len()).sum()
}

pub(crate) fn bytes(request: &Request) -> u32 {
    (request.system.len() + request.user.len() + moves_bytes(request)) as u32
}

/// English runs to about four bytes a token, and Chinese to about three.
pub(crate) const BYTES_IN_A_TOKEN: u32 = 3;
const USUAL_PICTURE_TOKENS: u32 = 1500;

pub(crate) fn tokens(text: &str) -> u32 {
    (text.len() as u32).div_ceil(BYTES_IN_A_TOKEN)
}

pub(crate) fn input_tokens(request: &Request) -> u32 {
    bytes(request).div_ceil(BYTES_IN_A_TOKEN) + request.pictures.len() as u32 * USUAL_PICTURE_TOKENS
}

/// Cuts a text into pieces that together are the whole of it, at the ends of lines or words where it can.
pub(crate) fn split(text: &str, most_tokens: u32) -> Vec<&str> {
    let most_bytes = (most_tokens * BYTES_IN_A_TOKEN) as usize;
    let (mut pieces, mut rest) = (Vec::new(), text);
    while rest.len() > most_bytes {
        let room = &rest[..rest.floor_char_boundary(most_bytes)];
        let last = |mark: char| room.rfind(mark).filter(|&at| at > room.len() / 2).map(|at| at + mark.len_utf8());
        let (piece, after) = rest.split_at(last('\n').or(last('。')).or(last(' ')).unwrap_or(room.len()));
        pieces.push(piece);
        rest = after;
    }
    pieces.push(rest);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_are_small_enough_and_lose_nothing() {
        for text in ["word ".repeat(500), "市场价格。".repeat(300), "长".repeat(700), "line\n".repeat(400)] {
            let pieces = split(&text, 100);
            assert_eq!(pieces.concat(), text);
            assert!(pieces.iter().all(|piece| !piece.is_empty() && tokens(piece) <= 100));
        }
    }
}
