//! The baseline: the same WebSocket library, passing each message to its room unread.

use std::collections::HashMap;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpListener;
use tokio::sync::broadcast;
use tokio_tungstenite::accept_async_with_config;
use tokio_tungstenite::tungstenite::Message;

use crate::players::small_buffers;

/// A connection's first message names its room, and is answered.
pub async fn forever() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("Serving http://{}/", listener.local_addr().unwrap());
    let mut rooms: HashMap<String, broadcast::Sender<Message>> = HashMap::new();
    loop {
        let (stream, _) = listener.accept().await.unwrap();
        stream.set_nodelay(true).unwrap();
        let mut socket = accept_async_with_config(stream, Some(small_buffers())).await.unwrap();
        let code = socket.next().await.unwrap().unwrap();
        let room = rooms.entry(code.to_string()).or_insert_with(|| broadcast::Sender::new(1024));
        let (room, mut messages) = (room.clone(), room.subscribe());
        socket.send(code).await.unwrap();
        tokio::spawn(async move {
            loop {
                tokio::select! {
                    said = socket.next() => room.send(said?.ok()?).map(drop).ok()?,
                    heard = messages.recv() => socket.send(heard.ok()?).await.ok()?,
                }
            }
            #[expect(unreachable_code, reason = "it names the type for `?`")]
            Some(())
        });
    }
}
