//! The lobby's invitation: the room's code, and its link as a QR code and a button.

use macroquad::math::Rect;

use crate::app::context::Ui;
use crate::gui::art::icons;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};
use crate::gui::widgets::{Button, QrCode};
use crate::room::{Invitation, is_local};

pub struct Invite {
    qr_code: Option<QrCode>,
}

impl Invite {
    pub fn new(invitation: &Invitation) -> Self {
        Self { qr_code: QrCode::new(&invitation.link()) }
    }

    /// For a whiteboard, where the back of a classroom must read it.
    pub fn add_large<A>(
        &self,
        ui: &mut Ui<A>,
        column: &mut Rect,
        invitation: &Invitation,
        share: A,
    ) {
        let (cx, theme, panel) = (ui.cx, ui.theme, column.row(260.0));
        ui.panel(panel);
        let mut inside = panel.inset(MARGIN, MARGIN);
        if let Some(code) = &self.qr_code {
            code.draw(ui, inside.take_left(inside.h));
            inside.take_left(MARGIN);
        }
        let button = Button::new("share", cx.text("room.send-link")).icon(icons::LINK);
        ui.button(inside.take_bottom(ROW).middle(260.0, ROW), button.quiet(), share);
        ui.label(invitation.host(), inside.take_top(40.0), TextStyle::title(theme.text).centred());
        let steps = ["race.title", "room.online", "room.join"].map(|key| cx.text(key)).join(" › ");
        ui.label(&steps, inside.take_top(28.0), TextStyle::body(theme.muted).centred());
        let code = invitation.code().as_str();
        let styles = [96.0, 64.0].map(|size| TextStyle::sized(size, theme.accent).bold());
        let fitting = styles.into_iter().find(|style| style.width(code, cx.art()) <= inside.w);
        ui.label(code, inside, fitting.unwrap_or(TextStyle::heading(theme.accent)).centred());
        if is_local(&invitation.link()) {
            ui.prose(column, cx.text("room.only-here"), TextStyle::caption(theme.muted).centred());
        }
    }

    pub fn add<A>(&self, ui: &mut Ui<A>, column: &mut Rect, invitation: &Invitation, share: A) {
        let (cx, theme) = (ui.cx, ui.theme);
        let (side, padding) = match column.w {
            _ if cx.shell.is_short() => (116.0, GAP),
            440.0.. => (186.0, MARGIN),
            _ => (124.0, 1.5 * GAP),
        };
        let panel = column.row(side + 2.0 * padding);
        ui.panel(panel);
        let mut inside = panel.inset(padding, padding);
        if let Some(code) = &self.qr_code {
            code.draw(ui, inside.take_left(side));
            inside.take_left(padding);
        }
        let button = Button::new("share", cx.text("room.send-link")).icon(icons::LINK);
        ui.button(inside.take_bottom(ROW), button, share);
        inside.take_bottom(GAP);
        let muted = TextStyle::caption(theme.muted).centred();
        ui.label(cx.text("room.invite"), inside.take_top(24.0), muted.bold());
        if inside.h > 2.0 * ROW {
            ui.paragraph(cx.text("room.scan"), inside.take_bottom(36.0), muted);
        }
        let code = invitation.code().as_str();
        let styles = [TextStyle::title, TextStyle::heading].map(|style| style(theme.accent));
        let fitting = styles.into_iter().find(|style| style.width(code, cx.art()) <= inside.w);
        ui.label(code, inside, fitting.unwrap_or(TextStyle::caption(theme.accent)).centred());
        if is_local(&invitation.link()) {
            ui.prose(column, cx.text("room.only-here"), muted);
        }
    }
}
