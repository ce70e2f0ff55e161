//! The language of a request: the browser's for a page, and English for the API.

use std::future::poll_fn;
use std::pin::pin;

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use touchline_text::Language;

use super::middleware::{is_a_page, is_for_the_api};

/// More than any browser lists.
const MOST_TAGS: usize = 50;

pub async fn around(request: Request, next: Next) -> Response {
    let language = if is_for_the_api(&request) { Language::english() } else { best_for(request.headers()) };
    let mut response = scope(language, next.run(request)).await;
    if is_a_page(&response) {
        let headers = response.headers_mut();
        headers.extend(HeaderValue::try_from(language.to_string()).ok().map(|tag| (header::CONTENT_LANGUAGE, tag)));
        headers.append(header::VARY, HeaderValue::from_static("Accept-Language"));
    }
    response
}

/// [`Language::scope`] for a future, which may be polled on any thread.
pub async fn scope<T>(language: Language, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| language.scope(|| work.as_mut().poll(context))).await
}

fn best_for(headers: &HeaderMap) -> Language {
    let lists = headers.get_all(header::ACCEPT_LANGUAGE).iter().filter_map(|list| list.to_str().ok());
    // One at a time, since the crate's own sort can panic at `q=NaN`.
    let items = lists.flat_map(|list| list.split(',')).take(MOST_TAGS).flat_map(accept_language::parse_with_quality);
    let mut wanted = Vec::from_iter(items.filter(|&(_, quality)| quality > 0.0));
    wanted.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    Language::best_for(wanted.into_iter().map(|(tag, _)| tag)).unwrap_or(Language::english())
}
