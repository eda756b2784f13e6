//! How URLs and keyword strings are read. `tests/binary/postgres` tests what the options do.

use super::{parse, url::MALFORMED};

/// What a text sets, as `option=value|option=value`.
fn read(text: &str) -> String {
    let show = |(option, value): (_, Vec<u8>)| format!("{option}={}", value.escape_ascii());
    parse(text).unwrap().into_iter().map(show).collect::<Vec<_>>().join("|")
}

#[test]
fn urls_are_read_as_libpq_reads_them() {
    for (url, expected) in [
        ("postgresql://", ""),
        ("postgres:///games", "dbname=games"),
        ("postgres://me:@db:1/", "user=me|host=db|port=1"),
        ("postgres://m%40e:a%2Fb+c%E9@db", r"user=m@e|password=a/b+c\xe9|host=db"),
        ("postgres://[::1]:1,two,[::3]", "host=::1,two,::3|port=1,,"),
        ("postgres://%2Frun%2Fdb/games", "host=/run/db|dbname=games"),
        ("postgres://db:1?user=me@db&ssl=true", "host=db|port=1|user=me@db|ssl=true"),
        ("postgres://db/g@mes", "host=db|dbname=g@mes"),
    ] {
        assert_eq!(read(url), expected, "{url}");
    }
}

#[test]
fn urls_that_only_the_last_release_took_keep_their_meaning() {
    for (url, expected) in [
        ("postgres://me:a/b?c#d%@db", "user=me|password=a/b?c#d%|host=db"),
        ("postgres://?host=a&port=1&host=b&port=2&", "host=a,b|port=1,2"),
        ("postgres://db?options=-c a=b", "host=db|options=-c a=b"),
    ] {
        assert_eq!(read(url), expected, "{url}");
    }
}

#[test]
fn keyword_strings_are_read_as_libpq_reads_them() {
    for (text, expected) in [
        ("dbname=games", "dbname=games"),
        ("host = db\n\tuser= me port =1", "host=db|user=me|port=1"),
        (r"password='a \\ b?' user=''", r"password=a \\ b?|user="),
        (r"password=a\ b://c=d user='o\'x'", r"password=a b://c=d|user=o\'x"),
        ("host=db password=", "host=db|password="),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_mistake_is_named_without_any_part_of_a_password() {
    for (text, expected) in [
        ("mysql://me:hidden@db?a=b", MALFORMED),
        ("postgres:hidden", MALFORMED),
        ("postgres://me:hidden", MALFORMED),
        ("postgres://me:a@hidden@db", MALFORMED),
        ("postgres://me:a@b?hidden=c@db", MALFORMED),
        ("postgres://[::1", MALFORMED),
        ("postgres://db?hidden", MALFORMED),
        ("postgres://db?sslMode=hidden", "sslMode is not an option"),
        ("postgres://db?password=a&hidden=b", "what follows password is not an option"),
        ("password=a hidden=b", "what follows password is not an option"),
        ("password=a hidden", "what follows password has no `=`"),
        ("user=a hidden port=1", "what follows user is not an option"),
        ("password='hidden", "password lacks its closing quote"),
        ("password= sslmode=require", "password has no value"),
    ] {
        let refusal = parse(text).unwrap_err();
        assert!(refusal.starts_with(expected) && !refusal.contains("hidden"), "{text}: {refusal}");
    }
}
