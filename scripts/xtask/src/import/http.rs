//! Just enough HTTP to take a POST from a browser extension, in bounded time and memory.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const MAX_HEAD: u64 = 64 << 10;
const MAX_BODY: u64 = 16 << 20;
const PATIENCE: Duration = Duration::from_secs(5);

/// An HTTP status line's code and reason.
pub type Refusal = &'static str;
pub const BAD_REQUEST: Refusal = "400 Bad Request";
const TOO_LARGE: Refusal = "413 Content Too Large";

/// Reads one request, has `parse` look at its body, and answers at once.
pub fn receive<T>(
    mut stream: &TcpStream,
    parse: impl Fn(&[u8]) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let result = body(stream).and_then(|body| parse(&body));
    let status = result
        .as_ref()
        .map_or_else(|refusal| *refusal, |_| "200 OK");
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(reply.as_bytes());
    let _ = stream.shutdown(Shutdown::Write);
    if result.is_err() {
        // Closing with unread data would reset the connection before the client saw the reply.
        let _ = io::copy(&mut stream.take(16 * MAX_BODY), &mut io::sink());
    }
    result
}

fn body(mut stream: &TcpStream) -> Result<Vec<u8>, Refusal> {
    stream
        .set_read_timeout(Some(PATIENCE))
        .or(Err(BAD_REQUEST))?;
    let mut reader = BufReader::new(stream).take(MAX_HEAD);
    let mut head = Vec::new();
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        if reader.read_until(b'\n', &mut head).or(Err(BAD_REQUEST))? == 0 {
            return Err(BAD_REQUEST);
        }
    }
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head).or(Err(BAD_REQUEST))?;
    let header = |name| {
        let found = request
            .headers
            .iter()
            .find(|own| own.name.eq_ignore_ascii_case(name))?;
        Some(String::from_utf8_lossy(found.value).to_lowercase())
    };
    // Any web page can post here, but its browser then names it in `Origin`.
    let from_extension = |origin: String| {
        origin
            .split_once("://")
            .is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    if !header("Origin").is_none_or(from_extension) {
        return Err("403 Forbidden");
    }
    if request.method != Some("POST") {
        return Err("405 Method Not Allowed");
    }
    let length = header("Content-Length").map(|text| text.parse::<u64>());
    let length = length.transpose().or(Err(BAD_REQUEST))?;
    if length > Some(MAX_BODY) {
        return Err(TOO_LARGE);
    }
    if header("Expect").is_some() {
        let _ = stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
    }

    let mut body = Vec::new();
    reader.set_limit(length.unwrap_or(MAX_BODY));
    let read = match (length, header("Transfer-Encoding").as_deref()) {
        (Some(_), _) => reader.read_to_end(&mut body),
        (None, Some("chunked")) => {
            chunked_transfer::Decoder::new(&mut reader).read_to_end(&mut body)
        }
        (None, _) => return Err("411 Length Required"),
    };
    match read {
        _ if length.is_none() && reader.limit() == 0 => Err(TOO_LARGE),
        Ok(_) => Ok(body),
        Err(_) => Err(BAD_REQUEST),
    }
}
