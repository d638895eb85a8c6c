//! The players. Each plays the usual board, and notes how long news of each move took to reach it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use lianliankan::internal::game::race::{Act, COUNTDOWN, LoggedAct};
use lianliankan::internal::room::{Intent, Notice, Request, VERSION};
use lianliankan::{Move, Pos, Verdict, solve};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// The tiles of the usual board.
const TILES: usize = 96;
/// A move that has not come this long after the last was due is lost.
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peer {
    Server,
    Relay,
}

#[derive(Clone, Copy)]
pub struct Load {
    pub rooms: usize,
    pub seats: usize,
    /// Of each player, and the time between two of them.
    pub moves: usize,
    pub gap: Duration,
}

/// In milliseconds from the sending of a move. One that never came is infinite.
#[derive(Default)]
pub struct Delays {
    /// Until it came back to its own player.
    pub checked: Vec<f32>,
    /// Until each rival had it or, in a class, until it was in the host's standings and its own.
    pub seen: Vec<f32>,
    /// In a class, until it was in each other player's standings.
    pub seen_from_afar: Vec<f32>,
    /// All that the players were sent during the race.
    pub bytes: usize,
}

/// When each seat of a room sent each of its moves.
type Sent = Arc<Mutex<Vec<Vec<Instant>>>>;

pub struct Crowd {
    /// When play begins.
    start: watch::Sender<Option<Instant>>,
    players: Vec<JoinHandle<Delays>>,
}

struct Player {
    socket: WebSocketStream<TcpStream>,
    seat: usize,
    /// The race's id. The relay has none.
    race: Option<u32>,
    is_class: bool,
    moves: Vec<Move>,
    sent: Sent,
    /// How many of each seat's moves it knows of.
    known: Vec<usize>,
    delays: Delays,
}

pub fn small_buffers() -> WebSocketConfig {
    WebSocketConfig::default().read_buffer_size(1024)
}

/// Fills the rooms, and waits for their countdowns.
pub async fn gather(peer: Peer, address: &str, load: Load) -> Crowd {
    let (start, mut players) = (watch::Sender::new(None), Vec::new());
    for room in 0..load.rooms {
        for player in fill_room(peer, address, &format!("LOAD{room}"), load).await {
            // The golden ratio spreads the moves evenly over the gap.
            let offset = load.gap.mul_f64((players.len() as f64 * 0.618_033_988_75).fract());
            players.push(tokio::spawn(player.race(start.subscribe(), offset, load.gap)));
        }
    }
    sleep(Duration::from_millis(COUNTDOWN)).await;
    Crowd { start, players }
}

impl Crowd {
    pub async fn race(self) -> Delays {
        self.start.send_replace(Some(Instant::now() + Duration::from_millis(100)));
        let mut all = Delays::default();
        for own in join_all(self.players).await.into_iter().map(Result::unwrap) {
            all.checked.extend(own.checked);
            all.seen.extend(own.seen);
            all.seen_from_afar.extend(own.seen_from_afar);
            all.bytes += own.bytes;
        }
        all
    }
}

async fn fill_room(peer: Peer, address: &str, code: &str, load: Load) -> Vec<Player> {
    let (sent, mut players) = (Arc::new(Mutex::new(vec![Vec::new(); load.seats])), Vec::new());
    for seat in 0..load.seats {
        let stream = TcpStream::connect(address).await.expect("`ulimit -n` allows each player");
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{address}/rooms/{code}");
        let (socket, _) =
            client_async_with_config(url, stream, Some(small_buffers())).await.unwrap();
        let mut player = Player {
            socket,
            seat,
            race: None,
            is_class: false,
            moves: vec![Move::new(Pos::new(7, 10), Pos::new(7, 11)); load.moves],
            sent: Arc::clone(&sent),
            known: vec![0; load.seats],
            delays: Delays::default(),
        };
        let name = format!("Racer {seat}");
        let hello = Request::Hello { version: VERSION, name, token: None, intent: Intent::Open };
        player.send(if peer == Peer::Server { hello.encode() } else { code.to_owned() }).await;
        player.socket.next().await.unwrap().unwrap();
        players.push(player);
    }
    if peer == Peer::Server {
        players[0].send(Request::Start.encode()).await;
        let dealt = loop {
            let message = players[0].socket.next().await.unwrap().unwrap();
            if let Some(Notice::Race(snapshot)) = Notice::decode(message.to_text().unwrap()) {
                break snapshot.race;
            }
        };
        let Verdict::Winnable(moves) = solve(&dealt.set_up().unwrap().deals()[0]) else {
            panic!("the solver found no win");
        };
        for player in &mut players {
            (player.race, player.is_class) = (Some(dealt.id), dealt.is_class);
            player.moves = moves[..load.moves].to_vec();
        }
    }
    players
}

impl Player {
    async fn send(&mut self, text: String) {
        self.socket.send(Message::text(text)).await.ok();
    }

    async fn race(
        mut self,
        mut start: watch::Receiver<Option<Instant>>,
        offset: Duration,
        gap: Duration,
    ) -> Delays {
        let (count, mut made, mut due) = (self.moves.len(), 0, None);
        while self.delays.checked.len() < count || self.known.iter().any(|known| *known < count) {
            tokio::select! {
                _ = start.changed(), if due.is_none() => due = start.borrow().map(|start| start + offset),
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {
                    if made == count {
                        break;
                    }
                    self.make_move(made).await;
                    made += 1;
                    due = due.map(|due| due + if made < count { gap } else { TIMEOUT });
                }
                message = self.socket.next() => {
                    let Some(Ok(Message::Text(text))) = message else { break };
                    self.delays.bytes += if due.is_some() { text.len() } else { 0 };
                    match Notice::decode(&text) {
                        Some(notice) => self.receive(notice),
                        None => self.send(String::new()).await,
                    }
                }
            }
        }
        self.delays.checked.resize(count, f32::INFINITY);
        (0..self.known.len()).for_each(|seat| self.learn(seat, count, |_| f32::INFINITY));
        // The connection stays open, so that nobody's going is news to the others.
        tokio::spawn(async move { while let Some(Ok(_)) = self.socket.next().await {} });
        self.delays
    }

    fn receive(&mut self, notice: Notice) {
        let sent = Arc::clone(&self.sent);
        let age = |seat: usize, number: usize| {
            sent.lock().unwrap()[seat][number].elapsed().as_secs_f32() * 1e3
        };
        match notice {
            Notice::Act(LoggedAct { seat, .. }) => {
                if seat == self.seat {
                    self.delays.checked.push(age(seat, self.delays.checked.len()));
                }
                if !self.is_class {
                    self.learn(seat, self.known[seat] + 1, |number| age(seat, number));
                }
            }
            Notice::Standings(_, standings) if self.is_class => {
                for (seat, standing) in standings.changed {
                    self.learn(seat, (TILES - standing.left) / 2, |number| age(seat, number));
                }
            }
            _ => {}
        }
    }

    /// Notes the `age` of each move of `seat` that is news, now that it has made `count`.
    fn learn(&mut self, seat: usize, count: usize, age: impl Fn(usize) -> f32) {
        let ages = (std::mem::replace(&mut self.known[seat], count)..count).map(age);
        match (self.is_class, seat == self.seat) {
            (false, true) => {}
            (true, false) if self.seat != 0 => self.delays.seen_from_afar.extend(ages),
            _ => self.delays.seen.extend(ages),
        }
    }

    async fn make_move(&mut self, number: usize) {
        let (at, act) = (number as u64, Act::Pair(self.moves[number]));
        let text = match self.race {
            Some(race) => Request::Acts(race, vec![(at, act)]).encode(),
            None => Notice::Act(LoggedAct::new(self.seat, at, act)).encode(),
        };
        self.sent.lock().unwrap()[self.seat].push(Instant::now());
        self.send(text).await;
    }
}
