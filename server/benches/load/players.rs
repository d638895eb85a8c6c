//! The players. Each clears the usual board, and notes how long the others' moves took to reach it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use lianliankan::internal::game::race::{Act, COUNTDOWN, Deed};
use lianliankan::internal::room::{Notice, Request, VERSION};
use lianliankan::{Move, Pos, Verdict, solve};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub const SEATS: usize = 4;
/// The pairs of the usual board.
const MOVES: usize = 48;
/// A move that has not come this long after the last was due is lost.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peer {
    Server,
    Relay,
}

/// When play begins, and the time between one player's moves.
type Plan = Option<(Instant, Duration)>;
/// When each seat of a room sent each of its moves.
type Sent = Arc<Mutex<[Vec<Instant>; SEATS]>>;

pub struct Crowd {
    plan: watch::Sender<Plan>,
    players: Vec<JoinHandle<Vec<Duration>>>,
}

struct Player {
    socket: WebSocketStream<TcpStream>,
    seat: usize,
    /// The race's id. The relay has none.
    heat: Option<u32>,
    moves: Vec<Move>,
    sent: Sent,
}

pub fn small_buffers() -> WebSocketConfig {
    WebSocketConfig::default().read_buffer_size(1024)
}

/// Fills the rooms, and waits for their countdowns. That must take under 30 seconds, or the first
/// players are out before they move.
pub async fn gather(peer: Peer, address: &str, rooms: usize) -> Crowd {
    let (plan, mut players) = (watch::Sender::new(None), Vec::new());
    for room in 0..rooms {
        for player in fill_room(peer, address, &format!("LOAD{room}")).await {
            // The golden ratio spreads the moves evenly over a second.
            let phase = (players.len() as f64 * 0.618_033_988_75).fract();
            players.push(tokio::spawn(player.race(plan.subscribe(), phase)));
        }
    }
    sleep(Duration::from_millis(COUNTDOWN)).await;
    Crowd { plan, players }
}

impl Crowd {
    /// Returns how long each move took to reach each rival, and how many such times there should be.
    pub async fn race(self, gap: Duration) -> (Vec<Duration>, usize) {
        let expected = self.players.len() * (SEATS - 1) * MOVES;
        self.plan.send_replace(Some((Instant::now() + Duration::from_millis(100), gap)));
        (join_all(self.players).await.into_iter().flat_map(Result::unwrap).collect(), expected)
    }
}

async fn fill_room(peer: Peer, address: &str, code: &str) -> Vec<Player> {
    let (sent, mut players) = (Sent::default(), Vec::new());
    for seat in 0..SEATS {
        let stream = TcpStream::connect(address).await.expect("`ulimit -n` allows 4 files a room");
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{address}/rooms/{code}");
        let (socket, _) =
            client_async_with_config(url, stream, Some(small_buffers())).await.unwrap();
        let moves = vec![Move::new(Pos::new(7, 10), Pos::new(7, 11)); MOVES];
        let mut player = Player { socket, seat, heat: None, moves, sent: Arc::clone(&sent) };
        let hello =
            Request::Hello { version: VERSION, name: format!("Player {seat}"), token: None };
        player.send(if peer == Peer::Server { hello.encode() } else { code.to_owned() }).await;
        player.socket.next().await.unwrap().unwrap();
        players.push(player);
    }
    if peer == Peer::Server {
        players[0].send(Request::Start.encode()).await;
        let heat = loop {
            let message = players[0].socket.next().await.unwrap().unwrap();
            if let Some(Notice::Race(heat, _)) = Notice::decode(message.to_text().unwrap()) {
                break heat;
            }
        };
        let Verdict::Winnable(moves) = solve(heat.set_up().unwrap().1.deal()) else {
            panic!("the solver found no win");
        };
        for player in &mut players {
            (player.heat, player.moves) = (Some(heat.id), moves.clone());
        }
    }
    players
}

impl Player {
    async fn send(&mut self, text: String) {
        self.socket.send(Message::text(text)).await.ok();
    }

    async fn race(mut self, mut plan: watch::Receiver<Plan>, phase: f64) -> Vec<Duration> {
        let (mut delays, mut heard, mut made) = (Vec::new(), [0; SEATS], 0);
        let mut next = None;
        while made < MOVES || heard != [MOVES; SEATS] {
            tokio::select! {
                _ = plan.changed(), if next.is_none() => {
                    next = plan.borrow().map(|(start, gap)| (start + gap.mul_f64(phase), gap));
                }
                () = sleep_until(next.map_or_else(Instant::now, |(due, _)| due)), if next.is_some() => {
                    if made == MOVES {
                        break;
                    }
                    self.make_move(made).await;
                    made += 1;
                    next = next.map(|(due, gap)| (due + if made < MOVES { gap } else { PATIENCE }, gap));
                }
                message = self.socket.next() => {
                    let Some(Ok(Message::Text(text))) = message else { break };
                    if text.is_empty() {
                        self.send(String::new()).await;
                    } else if let Some(Notice::Deed(Deed { seat, act: Act::Pair(_), .. })) = Notice::decode(&text) {
                        let delay = self.sent.lock().unwrap()[seat][heard[seat]].elapsed();
                        delays.extend((seat != self.seat).then_some(delay));
                        heard[seat] += 1;
                    }
                }
            }
        }
        delays
    }

    async fn make_move(&mut self, number: usize) {
        let (at, act) = (number as u64, Act::Pair(self.moves[number]));
        let text = match self.heat {
            Some(heat) => Request::Act(heat, at, act).encode(),
            None => Notice::Deed(Deed::new(self.seat, at, act)).encode(),
        };
        self.sent.lock().unwrap()[self.seat].push(Instant::now());
        self.send(text).await;
    }
}
