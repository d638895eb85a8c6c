//! The lobby, where people wait for a race. It lies under the race screen, and leaving it leaves
//! the room.

use std::rc::Rc;

use macroquad::math::Rect;

use super::feed::{RoomFeed, why_not_start};
use super::invite::Invite;
use super::level_choice::{LevelChoice, levels_in};
use super::{options, roster, socket};
use crate::app::context::{Context, SharedClient, Ui};
use crate::app::level_files::belongs_elsewhere;
use crate::app::report::Report;
use crate::app::route::Route;
use crate::app::screens::race::{Feed, RaceScreen};
use crate::app::sound::Sound;
use crate::app::widgets::sharing::{ShareCard, add_name_button, ask_for_name};
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Screen};
use crate::level::Level;
use crate::platform::OpenedFile;
use crate::room::{Choice, Client, Invitation, Phase, Presence};
use crate::text::Message;

const WIDE: f32 = 940.0;
const NARROW: f32 = 520.0;

pub enum Action {
    Start,
    Watch,
    Share,
    Choose(Choice),
    AskLevel,
    Offer(Box<Level>),
    AskName,
    Retry,
    Leave,
}

struct LobbyScreen {
    client: SharedClient,
    invite: Invite,
    /// The race that the player has come back from, and is not taken to again.
    left_heat: Option<u32>,
    is_racing: bool,
    /// How many people it last showed.
    people: usize,
}

/// Joins a room, unless the player is in it already.
pub fn open(invitation: Invitation, cx: &mut Context) {
    if cx.room.as_ref().is_none_or(|client| *client.borrow().invitation() != invitation) {
        cx.go_home();
        join(invitation, None, None, cx);
    }
}

/// Takes the seat of `token`, if there is one, and stays out of the race `left_heat`.
pub fn join(
    invitation: Invitation,
    token: Option<String>,
    left_heat: Option<u32>,
    cx: &mut Context,
) {
    let invite = Invite::new(&invitation);
    let client = socket::connect(Client::new(invitation, &cx.settings().name, token), cx);

    cx.push(LobbyScreen { client, invite, left_heat, is_racing: false, people: 0 });
}

impl LobbyScreen {
    fn heat(&self) -> Option<u32> {
        Some(self.client.borrow().record()?.heat.id)
    }

    fn show_race(&mut self, screen: fn(Box<dyn Feed>) -> RaceScreen, cx: &mut Context) {
        if let Some(feed) = RoomFeed::new(Rc::clone(&self.client), cx.shell.now) {
            self.is_racing = true;
            cx.push(screen(Box::new(feed)));
        }
    }

    fn add_room(&self, ui: &mut Ui<Action>, mut bar: Rect, mut body: Rect, client: &Client) {
        let people = |ui: &mut Ui<Action>, column: &mut Rect| {
            self.invite.add(ui, column, client.invitation(), Action::Share);
            roster::add(ui, column, client);
            add_name_button(ui, column.row(ROW), Action::AskName);
        };
        let race = |ui: &mut Ui<Action>, column: &mut Rect| {
            options::add(ui, column, client, Action::Choose, || Action::AskLevel);
        };
        let side_by_side = |ui: &mut Ui<Action>, column: &mut Rect| {
            let mut right = *column;
            let mut left = right.take_left(column.w * 0.52);
            right.take_left(2.0 * MARGIN);
            people(ui, &mut left);
            race(ui, &mut right);
            right.take_top((left.y - right.y - ROW - 3.0 * GAP).max(GAP));
            add_next_step(ui, right.row(ROW + 2.0 * GAP), client);
            column.take_top(left.y.max(right.y) - column.y);
        };
        let width = WIDE.min(body.w - 2.0 * MARGIN);
        if body.w > 780.0 && ui.measure(width, &side_by_side) + 2.0 * GAP <= body.h {
            return ui.centred(body, WIDE, side_by_side);
        }
        // The way on is never scrolled out of sight.
        let way_on = if ui.cx.shell.is_short() {
            bar.take_right(bar.w * 0.6)
        } else {
            body.take_bottom(ROW + 3.0 * GAP).inset(MARGIN, GAP).middle(NARROW, ROW + GAP)
        };
        ui.set_notice_area(body.inset(MARGIN, GAP).take_bottom(ROW));
        ui.two_columns(body, people, race);
        add_next_step(ui, way_on, client);
    }

    /// A level that the host drops here is for the room.
    fn open_file(&mut self, file: &OpenedFile, cx: &mut Context) -> bool {
        let is_offered = self.client.borrow().is_host() && !belongs_elsewhere(file);
        if is_offered && let Some(level) = levels_in(file, cx).into_iter().next() {
            self.client.borrow_mut().offer(level);
        }
        is_offered
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.is_racing && self.heat().is_some_and(|heat| Some(heat) != self.left_heat) {
            self.show_race(RaceScreen::new, cx);
        }
        let people = self.client.borrow().lobby().members.len();
        if (1..people).contains(&std::mem::replace(&mut self.people, people)) {
            cx.sound(Sound::Hint);
            cx.announce(&roster::names(&self.client.borrow(), cx).join(", "));
        }
    }
}

/// The button that starts or shows a race, or what is being waited for.
fn add_next_step(ui: &mut Ui<Action>, rect: Rect, client: &Client) {
    let (cx, theme) = (ui.cx, ui.theme);
    let can_watch = *client.presence() == Presence::Present
        && client.lobby().phase == Phase::Racing
        && client.record().is_some_and(|record| !record.is_orphaned);
    if can_watch {
        let watch = Button::new("watch", cx.text("room.watch")).icon(icons::EYE);
        ui.button(rect, watch.primary(true), Action::Watch);
    } else if let Some(why) = why_not_start(client) {
        ui.fill(rect, rect.h / 2.0, theme.well);
        ui.label(&cx.say(&why), rect.inset(MARGIN, 0.0), TextStyle::body(theme.accent).centred());
    } else {
        let start = Button::new("start", cx.text("room.start")).icon(icons::PLAY);
        ui.button(rect, start.primary(true), Action::Start);
    }
}

fn add_trouble(ui: &mut Ui<Action>, why: &Message) {
    let (cx, theme) = (ui.cx, ui.theme);
    ui.card(420.0, |ui, column| {
        ui.prose(column, cx.text("room.not-in"), TextStyle::heading(theme.text).centred());
        ui.prose(column, &cx.say(why), TextStyle::body(theme.muted).centred());
        column.take_top(GAP);
        let back = Button::new("back", cx.text("app.back")).icon(icons::ARROW_LEFT);
        let retry = Button::new("retry", cx.text("room.try-again")).icon(icons::RESTART);
        ui.buttons(column.row(ROW), [(back, Action::Leave), (retry.primary(true), Action::Retry)]);
    });
}

fn is_inside(client: &Client) -> bool {
    !client.lobby().members.is_empty()
        && matches!(client.presence(), Presence::Present | Presence::Returning(_))
}

impl Screen<Context> for LobbyScreen {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        let client = self.client.borrow();
        let (link, token) = (client.invitation().link(), client.token().map(str::to_owned));
        Route::Room { link, token, left_heat: self.left_heat, is_inside: is_inside(&client) }
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (cx, client) = (ui.cx, self.client.borrow());
        if let Presence::Gone(why) = client.presence() {
            return add_trouble(ui, why);
        }
        let (bar, body) = ui.header(cx.text("room.title"));
        if is_inside(&client) {
            self.add_room(ui, bar, body, &client);
        } else {
            let style = TextStyle::heading(ui.theme.muted).centred();
            ui.label(cx.text("room.joining"), body.inset(MARGIN, 0.0), style);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let client = Rc::clone(&self.client);
        match action {
            Action::Start => client.borrow_mut().start(),
            Action::Watch => self.show_race(RaceScreen::looking_on, cx),
            Action::Share => {
                let link = client.borrow().invitation().link();
                ShareCard::of_link(cx.text("room.invite"), link).open(cx);
            }
            Action::Choose(choice) => client.borrow_mut().choose(choice),
            Action::AskLevel => {
                let levels =
                    LevelChoice::new(|level, cx| cx.answer(Action::Offer(Box::new(level))), cx);
                cx.push(levels);
            }
            Action::Offer(level) => client.borrow_mut().offer(*level),
            Action::AskName => ask_for_name(cx),
            Action::Retry => client.borrow_mut().retry(),
            Action::Leave => cx.pop(),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Files([file]) => return self.open_file(file, cx),
            Event::Tick(_) => self.tick(cx),
            _ => return false,
        }
        true
    }

    fn enter(&mut self, _cx: &mut Context) {
        if std::mem::take(&mut self.is_racing) {
            self.left_heat = self.heat();
        }
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let client = self.client.borrow();
        report.race = is_inside(&client).then(|| roster::report(&client, cx));
        report.message = match client.presence() {
            Presence::Gone(why) => Some(cx.say(why)),
            Presence::Returning(_) => Some(cx.text("room.reconnecting").to_owned()),
            Presence::Joining | Presence::Present => None,
        };
        report.note("room_link", client.invitation().link());
    }
}
