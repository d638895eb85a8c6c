//! The real binary, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use lianliankan::internal::game::race::{Act, StopReason};
use lianliankan::internal::room::{
    CloseReason, DealtRace, Intent, MAX_REQUEST_BYTES, Notice, Request, VERSION,
};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_mins(1);

struct Server {
    child: Child,
    address: String,
    /// It holds `site/`, and a secret beside it.
    folder: TempDir,
}

struct Guest(WebSocket<TcpStream>);

impl Server {
    fn start(options: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::create_dir(folder.path().join("site")).unwrap();
        for (name, text) in
            [("site/index.html", "the page"), ("site/.hidden", "secret"), ("secret.txt", "secret")]
        {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan-server"));
        command.args(["--site", "site", "--port", "0", "--log", "warn"]).args(options);
        let mut child = command.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(line.starts_with("Serving http://127.0.0.1:"), "{line}");
        Self { child, address: line.split('/').nth(2).unwrap().to_owned(), folder }
    }

    fn dial(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The whole response, or nothing if the connection is refused.
    fn get(&self, path: &str) -> String {
        self.get_in("en", path)
    }

    fn get_in(&self, languages: &str, path: &str) -> String {
        let (mut stream, mut response) = (self.dial(), String::new());
        let headers = format!("Host: test\r\nAccept-Language: {languages}\r\nConnection: close");
        let request = format!("GET {path} HTTP/1.1\r\n{headers}\r\n\r\n");
        stream
            .write_all(request.as_bytes())
            .and_then(|()| stream.read_to_string(&mut response))
            .ok();
        response
    }

    fn open(&self, code: &str, origin: Option<&str>) -> Option<Guest> {
        self.open_with(code, origin.map(|origin| ("Origin", origin)).as_slice())
    }

    fn open_with(&self, code: &str, headers: &[(&str, &str)]) -> Option<Guest> {
        let url = format!("ws://{}/rooms/{code}", self.address).parse().unwrap();
        let mut request = tungstenite::ClientRequestBuilder::new(url);
        for (name, value) in headers {
            request = request.with_header(*name, *value);
        }
        Some(Guest(tungstenite::client(request, self.dial()).ok()?.0))
    }

    /// Its greeting is sent, and not yet answered.
    fn knock(&self, code: &str) -> Guest {
        self.knock_with(code, &[])
    }

    fn knock_with(&self, code: &str, headers: &[(&str, &str)]) -> Guest {
        let mut guest = self.open_with(code, headers).unwrap();
        guest.say(&Request::Hello {
            version: VERSION,
            name: String::new(),
            token: None,
            intent: Intent::Open,
        });
        guest
    }

    fn join(&self, code: &str) -> Guest {
        let mut guest = self.knock(code);
        assert!(matches!(guest.next(), Some(Notice::Welcome { .. })));
        guest
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Guest {
    fn say(&mut self, request: &Request) {
        self.0.send(Message::text(request.encode())).ok();
    }

    /// `None` once the server has closed the connection.
    fn next(&mut self) -> Option<Notice> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) if text.is_empty() => {
                    drop(self.0.send(Message::Text(text)));
                }
                Ok(Message::Text(text)) => return Some(Notice::decode(&text).unwrap()),
                Err(tungstenite::Error::Io(cause))
                    if cause.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("the server is silent");
                }
                _ => return None,
            }
        }
    }

    fn notices(&mut self) -> impl Iterator<Item = Notice> {
        std::iter::from_fn(|| self.next())
    }

    fn close_reason(&mut self) -> Option<CloseReason> {
        match self.notices().last() {
            Some(Notice::Closing(why)) => Some(why),
            _ => None,
        }
    }

    fn start(&mut self) -> DealtRace {
        self.say(&Request::Start);
        let race = |notice| if let Notice::Race(it) = notice { Some(it.race) } else { None };
        self.notices().find_map(race).unwrap()
    }
}

#[test]
fn the_site_is_served_and_nothing_outside_it() {
    let server = Server::start(&[]);
    let page = server.get("/?room=ABCD");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("text/html"), "{page}");
    assert!(page.ends_with("the page") && server.get("/health").ends_with("ok\nrooms: 0\n"));
    let secret = server.folder.path().join("secret.txt");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, server.folder.path().join("site/link.txt")).unwrap();
    let whole = secret.display().to_string();
    let paths =
        ["/../secret.txt", "/%2e%2e%2fsecret.txt", "/..\\secret.txt", "/.hidden", "/link.txt"];
    let more = [format!("/{whole}"), format!("/{}", whole.replace('/', "%2f")), "/%00".into()];
    for path in paths.into_iter().chain(more.iter().map(String::as_str)) {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_missing_site_and_a_taken_port_are_explained() {
    let server = Server::start(&[]);
    let port = server.address.rsplit(':').next().unwrap();
    for (site, words) in [("nowhere", "cargo xtask web"), ("site", port)] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan-server"));
        command.args(["--site", site, "--port", port]).current_dir(&server.folder);
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words));
    }
}

#[test]
fn only_the_site_s_own_page_or_the_desktop_game_reaches_a_well_named_room() {
    let server = Server::start(&[]);
    let own = format!("http://{}", server.address);
    assert!(server.open("ABCD", Some(&own)).is_some() && server.open("ABCD", None).is_some());
    for origin in ["null", "http://127.0.0.1", "https://example.org", &format!("{own}.example")] {
        assert!(server.open("ABCD", Some(origin)).is_none(), "{origin}");
    }
    assert!(server.open("ABC", None).is_none() && server.open("AB-CD", None).is_none());
}

#[test]
fn a_bad_client_loses_its_own_connection_and_the_room_goes_on() {
    let server = Server::start(&[]);
    let (mut host, _friend) = (server.join("ABCD"), server.join("abcd"));
    let huge = Request::Rename("x".repeat(MAX_REQUEST_BYTES)).encode();
    for (messages, why) in [
        (vec![Message::text("{")], Some(CloseReason::BadMessage)),
        (vec![Message::text("[".repeat(9999))], Some(CloseReason::BadMessage)),
        (vec![Message::binary(vec![0])], Some(CloseReason::BadMessage)),
        (vec![Message::text(""); 5000], Some(CloseReason::TooFast)),
        (vec![Message::text(huge)], None),
    ] {
        let mut guest = server.join("ABCD");
        messages.into_iter().for_each(|message| drop(guest.0.write(message)));
        guest.0.flush().ok();
        assert_eq!(guest.close_reason(), why);
    }
    let mut newer = server.open("ABCD", None).unwrap();
    newer.say(&Request::Hello {
        version: VERSION + 1,
        name: String::new(),
        token: None,
        intent: Intent::Open,
    });
    assert_eq!(newer.close_reason(), Some(CloseReason::Version));
    assert_eq!(host.start().participants.len(), 2);
}

#[test]
fn silent_clients_are_dropped_and_one_that_answers_is_not() {
    let server = Server::start(&[]);
    let (mut awake, _asleep) = (server.join("ABCD"), server.join("ABCD"));
    let (mut no_request, mut no_greeting) = (server.dial(), server.open("ABCD", None).unwrap());
    let away = awake.notices().map(|it| it.encode()).find(|it| it.contains(r#""is_away":true"#));
    assert!(away.unwrap().contains(r#""id":2"#));
    assert_eq!(no_greeting.next(), None);
    no_request.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn rooms_and_connections_have_limits_and_an_empty_room_makes_way() {
    let server = Server::start(&["--max-rooms", "1"]);
    let mut first = server.join("FIRST");
    assert_eq!(server.knock("SECOND").close_reason(), Some(CloseReason::ServerFull));
    first.say(&Request::Leave);
    assert_eq!(first.close_reason(), None);
    server.join("SECOND");

    let server = Server::start(&["--max-connections", "2"]);
    let _both = (server.join("ABCD"), server.join("ABCD"));
    let refusal = server.get("/");
    assert!(refusal.starts_with("HTTP/1.1 503") && refusal.contains("busy"), "{refusal}");
    let refusal = server.get_in("zh-TW,en;q=0.8", "/");
    assert!(refusal.contains("charset=utf-8") && refusal.contains("伺服器現在太忙"), "{refusal}");
    assert_eq!(server.knock("ABCD").close_reason(), Some(CloseReason::ServerFull));
}

#[test]
fn behind_a_proxy_the_limits_apply_to_the_client_s_address() {
    let server = Server::start(&["--max-per-address", "2", "--max-rooms-per-address", "1"]);
    let knock = |code, address| server.knock_with(code, &[("X-Real-IP", address)]);
    let is_in = |guest: &mut Guest| matches!(guest.next(), Some(Notice::Welcome { .. }));
    let (mut first, mut neighbour) = (knock("ABCD", "192.0.2.1"), knock("EFGH", "192.0.2.2"));
    assert!(is_in(&mut first) && is_in(&mut neighbour));
    let mut second = knock("ABCD", "192.0.2.1");
    assert!(is_in(&mut second));
    assert_eq!(knock("ABCD", "192.0.2.1").close_reason(), Some(CloseReason::ServerFull));
    assert_eq!(knock("IJKL", "192.0.2.2").close_reason(), Some(CloseReason::ServerFull));
}

/// A browser holds up to eight connections while it loads the page.
#[test]
fn three_classes_from_one_address_all_load_the_page_at_once() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::start(&[]);
    let mut streams: Vec<TcpStream> = (0..3 * 60 * 8).map(|_| server.dial()).collect();
    for stream in &mut streams {
        stream.write_all(b"GET / HTTP/1.1\r\nHost: test\r\nX-Real-IP: 192.0.2.1\r\n\r\n").unwrap();
    }
    for stream in &mut streams {
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
    }
}

#[test]
fn no_leave_is_lost_when_many_go_at_once() {
    let server = Server::start(&[]);
    for _ in 0..10 {
        let guests: Vec<Guest> = (0..20).map(|_| server.join("ABCD")).collect();
        guests.into_iter().for_each(|mut guest| guest.say(&Request::Leave));
        // A lost one would leave a seat that is kept, and so the room.
        let started = std::time::Instant::now();
        while !server.get("/health").ends_with("rooms: 0\n") {
            assert!(started.elapsed() < PATIENCE / 2, "the room is still open");
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

#[test]
fn a_typed_code_makes_no_room_and_the_last_release_is_told_to_update() {
    let server = Server::start(&[]);
    let mut guest = server.open("TYPO", None).unwrap();
    guest.say(&Request::Hello {
        version: VERSION,
        name: String::new(),
        token: None,
        intent: Intent::Join,
    });
    assert_eq!(guest.close_reason(), Some(CloseReason::NoSuchRoom));
    assert!(server.get("/health").ends_with("rooms: 0\n"));

    let mut old = server.open("ABCD", None).unwrap();
    old.0.send(Message::text(r#"{"hello":{"version":1,"name":"","token":null}}"#)).unwrap();
    assert_eq!(old.0.read().unwrap(), Message::text(r#"{"dismissed":"version"}"#));
}

#[cfg(unix)]
#[test]
fn told_to_stop_it_lets_a_race_end_first() {
    let mut server = Server::start(&[]);
    let (mut racers, mut waiting) = ([(); 2].map(|()| server.join("RACE")), server.join("LOBBY"));
    let race = racers[0].start();
    Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap();
    assert_eq!(waiting.close_reason(), Some(CloseReason::Stopping));
    assert_eq!(server.knock("LATE").close_reason(), Some(CloseReason::Stopping));
    assert!(server.get("/health").starts_with("HTTP/1.1 503"));
    for racer in &mut racers {
        racer.say(&Request::Acts(race.id, vec![(0, Act::Stop(StopReason::GaveUp))]));
    }
    let last: Vec<Notice> = racers[0].notices().collect();
    assert!(
        matches!(last[..], [.., Notice::Standings(..), Notice::Closing(CloseReason::Stopping)]),
        "{last:?}"
    );
    assert!(server.child.wait().unwrap().success());
}
