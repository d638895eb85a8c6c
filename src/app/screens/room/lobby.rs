//! The lobby, where people wait for a race. It lies under the race screen. Opening it joins the
//! room, and closing it leaves.

use super::feed::RoomFeed;
use super::invite::Invite;
use super::level_choice::{LevelChoice, answer_with_file};
use super::lobby_action::Action;
use super::{lobby_view, roster};
use crate::app::context::{Context, Ui};
use crate::app::level_files::{belongs_elsewhere, pasted_file};
use crate::app::report::Report;
use crate::app::room_visit::{RoomVisit, ShownRace};
use crate::app::route::Route;
use crate::app::screens::race::{ClassReport, Feed, RaceScreen, name_of};
use crate::app::sound::Sound;
use crate::app::widgets::dialogs::Confirm;
use crate::app::widgets::sharing::{ShareCard, ask_for_name};
use crate::gui::{Event, Screen};
use crate::platform::OpenedFile;
use crate::room::{Client, Intent, Invitation, MemberId, Request, Status};
use crate::text::Message;

struct LobbyScreen {
    /// It waits here until the screen has opened, and so until any other lobby has closed.
    unjoined: Option<RoomVisit>,
    invite: Invite,
    /// Whether the race screen lies over it.
    is_racing: bool,
    /// The latest arrival that has been announced.
    newest: Option<MemberId>,
}

/// Joins a room, unless the player is in it already.
pub fn open(invitation: Invitation, intent: Intent, cx: &mut Context) {
    match cx.room.as_mut().filter(|visit| *visit.client.invitation() == invitation) {
        Some(visit) if matches!(visit.client.status(), Status::Closed(_)) => visit.client.retry(),
        Some(_) => {}
        None => {
            let fresh = format!("{:016x}{:016x}", cx.platform.random(), cx.platform.random());
            let token = cx.store.seat_token(&invitation.socket_url(), fresh);
            cx.go_home();
            push(invitation, token, intent, None, cx);
        }
    }
}

/// Returns to the room of `route` after a reload.
pub fn reopen(route: &Route, cx: &mut Context) {
    if let Route::Room { link, token, intent, left_race, .. } = route
        && let Some(Ok(invitation)) = Invitation::find(link, None)
    {
        push(invitation, token.clone(), *intent, *left_race, cx);
    }
}

fn push(
    invitation: Invitation,
    token: String,
    intent: Intent,
    shown: Option<ShownRace>,
    cx: &mut Context,
) {
    let invite = Invite::new(&invitation);
    let visit = RoomVisit::join(Client::new(invitation, &cx.settings().name, token, intent), shown);
    cx.push(LobbyScreen { unjoined: Some(visit), invite, is_racing: false, newest: None });
}

fn hosts_a_class(client: &Client) -> bool {
    client.is_host() && client.live_race().is_some_and(|race| race.dealt.is_class)
}

impl LobbyScreen {
    fn show_race(&mut self, screen: fn(Box<dyn Feed>, &Context) -> RaceScreen, cx: &mut Context) {
        if let Some(feed) = cx.room.as_mut().and_then(|visit| RoomFeed::new(visit, cx.shell.now)) {
            self.is_racing = true;
            let screen = screen(Box::new(feed), cx);
            cx.push(screen);
        }
    }

    /// A level that the host drops or pastes here is for the room.
    fn open_file(file: &OpenedFile, cx: &mut Context) -> bool {
        let is_offered = cx.client().is_some_and(Client::is_host) && !belongs_elsewhere(file);
        if is_offered {
            answer_with_file(file, |set| Action::Offer(Box::new(set)), cx);
        }
        is_offered
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.is_racing && cx.room.as_ref().is_some_and(RoomVisit::has_race_to_show) {
            self.show_race(RaceScreen::new, cx);
        }
        let last = cx.client().and_then(|client| client.lobby().members.last());
        if let Some(member) = last.filter(|member| Some(member.id) > self.newest).cloned()
            && self.newest.replace(member.id).is_some()
        {
            cx.sound(Sound::Hint);
            cx.announce(&name_of(&member.entrant(), cx));
        }
    }
}

impl Screen<Context> for LobbyScreen {
    type Action = Action;

    fn route(&self, cx: &Context) -> Route {
        let Some(RoomVisit { client, shown, .. }) = &cx.room else { return Route::Online };
        Route::Room {
            link: client.invitation().link(),
            token: client.token().to_owned(),
            intent: client.intent(),
            left_race: shown.filter(|_| !self.is_racing),
            is_inside: lobby_view::is_inside(client),
        }
    }

    fn view(&self, ui: &mut Ui<Action>) {
        if let Some(visit) = &ui.cx.room {
            lobby_view::add(ui, visit, &self.invite);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let Some(RoomVisit { client, .. }) = &mut cx.room else { return };
        match action {
            Action::Send(request) => client.send(&request),
            Action::Watch => self.show_race(RaceScreen::looking_on, cx),
            Action::Share => {
                let link = client.invitation().link();
                ShareCard::of_link(cx.text("room.invite"), link).open(cx);
            }
            Action::Choose(options) => client.choose(options),
            Action::AskLevel => {
                let levels =
                    LevelChoice::new(|set, cx| cx.answer(Action::Offer(Box::new(set))), cx);
                cx.push(levels);
            }
            Action::Offer(set) => client.offer(&set),
            Action::AskToRemove(member, name) => {
                let question = cx.say(&Message::new("room.ask-remove").with("name", name));
                let remove =
                    move |cx: &mut Context| cx.answer(Action::Send(Request::Remove(member)));
                cx.push(Confirm::new(question, cx.text("room.remove"), remove));
            }
            Action::AskName => ask_for_name(cx),
            Action::Results => cx.push(ClassReport::default()),
            Action::Retry => client.retry(),
            Action::Leave => cx.pop(),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.is_racing = false;
        if let Some(mut visit) = self.unjoined.take() {
            let code = visit.client.invitation().code().as_str();
            visit.has_results = cx.store.classes().iter().any(|class| class.room == code);
            cx.room = Some(visit);
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Files([file]) => return Self::open_file(file, cx),
            Event::Paste(text) => {
                return pasted_file(text, cx.shell.language)
                    .is_some_and(|it| Self::open_file(&it, cx));
            }
            Event::Tick(_) => self.tick(cx),
            Event::Back if let Some(client) = cx.client().filter(|it| hosts_a_class(it)) => {
                let code = client.invitation().code().as_str();
                let question = cx.say(&Message::new("room.ask-leave").with("code", code));
                cx.push(Confirm::new(question, cx.text("race.leave"), |cx| {
                    cx.answer(Action::Leave);
                }));
            }
            Event::Close if let Some(visit) = cx.room.take() => {
                visit.leave(&mut *cx.platform, cx.shell.now);
            }
            _ => return false,
        }
        true
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let Some(client) = cx.client() else { return };
        report.race = lobby_view::is_inside(client).then(|| roster::report(client, cx));
        report.message = match client.status() {
            Status::Closed(why) => Some(cx.say(why)),
            Status::Reconnecting => Some(cx.text("room.reconnecting").to_owned()),
            Status::Joining | Status::Present => None,
        };
        report.note("room_link", client.invitation().link());
        report.note("is_host", client.is_host());
    }
}
