//! Reads Twemoji's SVGs. They use so little of the format that this takes a small share of the
//! time that usvg would. Their few clips cut nothing off.

use svgtypes::{Color, SimplePathSegment, SimplifyingPathParser};
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::Transform;
use usvg::roxmltree::{Document, Node};
use usvg::tiny_skia_path::PathBuilder;

use super::emoji_family::bare;
use super::svg::{self, Result};

/// Pictures fill a square of this side.
pub const SIDE: f32 = 720.0;
const SCALE: f32 = SIDE / 36.0;

/// One outline in one colour.
pub struct Layer {
    pub rgba: [u8; 4],
    /// A fill rule, or the width of a stroke.
    pub style: String,
    pub outline: Outline,
}

/// Path data and its transform, as written. Skin tones share theirs.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Outline(String, Option<String>);

/// What an element takes from its groups.
#[derive(Clone, Copy)]
struct Inherited<'a> {
    fill: &'a str,
    rule: &'a str,
    opacity: f32,
    transform: Option<&'a str>,
}

pub fn source(emoji: &str) -> Option<&'static str> {
    let asset = SvgTwemojiAsset::from_emoji(emoji);
    Some(asset.or_else(|| SvgTwemojiAsset::from_emoji(&bare(emoji)))?.data.0)
}

/// Back to front.
pub fn layers(emoji: &str) -> Result<Vec<Layer>> {
    let document = Document::parse(source(emoji).ok_or("no picture")?)?;
    let (mut layers, root) = (Vec::new(), document.root_element());
    let plain = Inherited { fill: "black", rule: "nonzero", opacity: 1.0, transform: None };
    // The watermelon is as wide as the others and less tall.
    let transform =
        (root.attribute("viewBox") == Some("0 0 36 25.22")).then_some("translate(0 5.39)");
    collect(root, Inherited { transform, ..plain }, &mut layers)?;
    Ok(layers)
}

fn collect<'a>(node: Node<'a, '_>, mut own: Inherited<'a>, layers: &mut Vec<Layer>) -> Result<()> {
    let mut stroke = None;
    for attribute in node.attributes() {
        let value = attribute.value();
        match attribute.name() {
            "fill" => own.fill = value,
            "fill-rule" => own.rule = value,
            "opacity" | "fill-opacity" => own.opacity *= value.parse::<f32>()?,
            "stroke" => stroke = Some(value),
            "transform" if own.transform.replace(value).is_some() => {
                return Err("a transform within a transform".into());
            }
            _ => {}
        }
    }
    let number = |name| node.attribute(name).map_or(Ok(0.0), str::parse::<f32>);
    let ellipse = |rx: f32, ry: f32| -> Result<String> {
        let (left, y, across) = (number("cx")? - rx, number("cy")?, 2.0 * rx);
        Ok(format!("M{left} {y}a{rx} {ry} 0 0 1 {across} 0a{rx} {ry} 0 0 1 -{across} 0z"))
    };
    let data = match node.tag_name().name() {
        "svg" | "g" => return node.children().try_for_each(|child| collect(child, own, layers)),
        "" | "defs" | "clipPath" => return Ok(()),
        "path" => node.attribute("d").unwrap_or_default().to_owned(),
        "circle" => ellipse(number("r")?, number("r")?)?,
        "ellipse" => ellipse(number("rx")?, number("ry")?)?,
        other => return Err(format!("<{other}> is not supported").into()),
    };
    let (paint, style) = match (own.fill, stroke) {
        ("none", None) => return Ok(()),
        ("none", Some(stroke)) => (stroke, SCALE.to_string()),
        (fill, _) => (fill, own.rule.to_owned()),
    };
    let Color { red, green, blue, .. } = paint.parse()?;
    let rgba = [red, green, blue, (own.opacity * 255.0).round() as u8];
    layers.push(Layer { rgba, style, outline: Outline(data, own.transform.map(str::to_owned)) });
    Ok(())
}

impl Outline {
    /// As path data in the square.
    pub fn flattened(&self) -> Result<String> {
        let (mut path, f) = (PathBuilder::new(), |number: f64| number as f32);
        for segment in SimplifyingPathParser::from(self.0.as_str()) {
            match segment? {
                SimplePathSegment::MoveTo { x, y } => path.move_to(f(x), f(y)),
                SimplePathSegment::LineTo { x, y } => path.line_to(f(x), f(y)),
                SimplePathSegment::Quadratic { x1, y1, x, y } => {
                    path.quad_to(f(x1), f(y1), f(x), f(y));
                }
                SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                    path.cubic_to(f(x1), f(y1), f(x2), f(y2), f(x), f(y));
                }
                SimplePathSegment::ClosePath => path.close(),
            }
        }
        let own: svgtypes::Transform = self.1.as_deref().unwrap_or_default().parse()?;
        let own = Transform::from_row(f(own.a), f(own.b), f(own.c), f(own.d), f(own.e), f(own.f));
        let data = |path| svg::path_data(&path, own.post_scale(SCALE, SCALE));
        Ok(path.finish().map(data).unwrap_or_default())
    }
}
