//! Links to rooms.

use crate::room::{Code, Invitation, is_local};

fn find(text: &str) -> Option<Result<Invitation, String>> {
    let found = Invitation::find(text, Some("http://127.0.0.1:8080/index.html"))?;
    Some(found.map_err(|message| message.key().to_owned()))
}

#[test]
fn a_link_leads_to_the_socket_beside_its_page() {
    for (text, socket) in [
        ("?room=abcd", "ws://127.0.0.1:8080/rooms/ABCD"),
        ("https://example.org/games/llk/?room=Ab12", "wss://example.org/games/llk/rooms/AB12"),
        ("https://example.org?from=chat&room=ABCD&x=1#top", "wss://example.org/rooms/ABCD"),
        ("Join me (http://[::1]:81/?room=ABCD).\nNow!", "ws://[::1]:81/rooms/ABCD"),
        ("来玩https://example.org/?room=ABCD，快点", "wss://example.org/rooms/ABCD"),
        ("192.0.2.5:8080/?room=ABCD", "ws://192.0.2.5:8080/rooms/ABCD"),
        ("example.org/?room=ABCD", "wss://example.org/rooms/ABCD"),
    ] {
        let invitation = find(text).unwrap().unwrap();
        assert_eq!(invitation.socket_url(), socket);
        assert_eq!(find(&invitation.link()), Some(Ok(invitation)));
    }
}

#[test]
fn a_bad_code_is_refused_and_other_text_is_no_invitation() {
    for code in ["", "abc", "my-room", "猫猫猫猫", "ABCD/health", &"a".repeat(33)] {
        assert_eq!(find(&format!("?room={code}")), Some(Err("room.bad-code".into())), "{code}");
    }
    for text in ["room=ABCD", "https://example.org/#llk1-AA?room=ABCD", "?bedroom=ABCD"] {
        assert_eq!(find(text), None);
    }
    assert_eq!(Invitation::find("?room=ABCD", None).unwrap().unwrap_err().key(), "room.no-site");
    let made = Code::from_random(u64::MAX);
    assert_eq!(Code::parse(made.as_str()), Ok(made));
}

#[test]
fn only_a_loopback_link_is_local() {
    let is_local = |host| is_local(&format!("http://{host}/?room=ABCD"));
    assert_eq!(["127.0.0.1", "localhost:80", "[::1]:8080"].map(is_local), [true; 3]);
    assert_eq!(["192.0.2.127:80", "localhost.example.org"].map(is_local), [false; 2]);
}
