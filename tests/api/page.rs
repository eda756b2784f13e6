use std::io::Read;

use http::{HeaderMap, Request, StatusCode};
use http_body_util::BodyExt;

use crate::{TestServer, web::send};

async fn get(
    server: &TestServer,
    file: &str,
    headers: &[(&str, &str)],
) -> (StatusCode, HeaderMap, Vec<u8>) {
    let request = Request::get(format!("{}/{file}", server.url));
    let request =
        headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    let (head, body) = send(request, Vec::new(), false).await.into_parts();
    (head.status, head.headers, body.collect().await.unwrap().to_bytes().into())
}

#[tokio::test]
async fn the_page_is_revalidated_and_locked_down() {
    let server = TestServer::start().await;
    let (_, headers, _) = get(&server, "?from=a-friend", &[]).await;
    assert_eq!(headers["content-type"], "text/html; charset=utf-8");
    assert_eq!(headers["cache-control"], "no-cache");
    let policy = headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none';") && !policy.contains("unsafe"), "{policy}");

    let (status, _, body) =
        get(&server, "", &[("if-none-match", headers["etag"].to_str().unwrap())]).await;
    assert_eq!((status, body.len()), (StatusCode::NOT_MODIFIED, 0));
    assert_eq!(get(&server, "", &[("if-none-match", "\"other\"")]).await.0, StatusCode::OK);
}

#[tokio::test]
async fn the_first_screens_files_are_cached_for_ever_and_come_to_under_100_kb_compressed() {
    let server = TestServer::start().await;
    let page = String::from_utf8(get(&server, "", &[]).await.2).unwrap();
    let is_file = |text: &&str| [".js", ".css", ".svg"].iter().any(|kind| text.ends_with(kind));
    let files: Vec<_> = page.split('"').filter(is_file).collect();
    assert!(files.len() >= 3, "{files:?}");

    let mut total = page.len();
    for file in files {
        let (_, headers, gzip) = get(&server, file, &[("accept-encoding", "br, gzip")]).await;
        assert_eq!(headers["cache-control"], "max-age=31536000, immutable");
        assert_eq!(headers["content-encoding"], "gzip");
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(&*gzip).read_to_end(&mut unpacked).unwrap();
        assert_eq!(unpacked, get(&server, file, &[("accept-encoding", "gzip;q=0")]).await.2);
        total += gzip.len();
    }
    assert!(total <= 100_000, "{total} bytes");
}
