//! Flattens a world's SVG to the layers that `gui/art/scenery.rs` paints. `docs/worlds.md` says
//! what the SVG may hold.
//!
//! Each distinct outline is a line of `shapes`. Each layer is a line of fields between semicolons:
//! its pins, its shape's number, a fill rule or a stroke's width, and its transform. Then comes a
//! colour, or `linear` or `radial` with the transform of a unit gradient and its stops.

use std::fmt::Write;
use std::fs;

use usvg::{BaseGradient, Node, Paint, Transform};

use super::svg::{self, Result};

/// Coordinates are rounded to one part in this many of a unit.
const FINENESS: f32 = 4.0;

pub struct Baked {
    pub shapes: String,
    pub dark: String,
    pub light: String,
}

pub fn bake(file: &str) -> Result<Baked> {
    let (source, mut shapes) = (fs::read_to_string(file)?, Vec::new());
    let dark = layers(&source, &mut shapes)?;
    let light = layers(&source.replacen(r#"class="dark""#, r#"class="light""#, 1), &mut shapes)?;
    Ok(Baked { shapes: shapes.join("\n"), dark, light })
}

fn layers(source: &str, shapes: &mut Vec<String>) -> Result<String> {
    let (tree, mut baked) = (svg::parse(source)?, String::new());
    for node in tree.root().children() {
        let Node::Group(group) = node else { return Err("a shape is outside any group".into()) };
        let pins = pins(group.id())?;
        for (path, opacity) in svg::paths(group)? {
            let data = svg::path_data(path.data(), Transform::from_scale(FINENESS, FINENESS));
            let shape = shapes.iter().position(|shape| *shape == data).unwrap_or_else(|| {
                shapes.push(data);
                shapes.len() - 1
            });
            let fill = path
                .fill()
                .map(|fill| (svg::rule_name(fill.rule()).to_owned(), fill.paint(), fill.opacity()));
            let stroke = path.stroke().map(|stroke| {
                ((stroke.width().get() * FINENESS).to_string(), stroke.paint(), stroke.opacity())
            });
            let place = path.abs_transform();
            let transform = numbers(place.pre_scale(FINENESS.recip(), FINENESS.recip()));
            for (style, paint, own_opacity) in fill.into_iter().chain(stroke) {
                let paint = describe(paint, opacity * own_opacity.get(), place)?;
                writeln!(baked, "{pins};{shape};{style};{transform};{paint}")?;
            }
        }
    }
    Ok(baked)
}

/// Where a group with an id such as `tree.left.top` stays, in shares of the width and height.
fn pins(id: &str) -> Result<String> {
    let [mut x, mut y] = [0.5, 1.0];
    for word in id.split('.').skip(1) {
        match word {
            "stretch" => return Ok(word.to_owned()),
            "left" => x = 0.0,
            "right" => x = 1.0,
            "top" => y = 0.0,
            "middle" => y = 0.5,
            _ => return Err(format!("{id} has an unknown pin").into()),
        }
    }
    Ok(format!("{x} {y}"))
}

fn describe(paint: &Paint, opacity: f32, place: Transform) -> Result<String> {
    let gradient = |kind: &str, base: &BaseGradient, unit: Transform| {
        let stops = base.stops().iter().map(|stop| {
            let colour = svg::rgba(stop.color(), opacity * stop.opacity().get());
            format!("{} {}", stop.offset().get(), svg::hex(colour))
        });
        let transform = numbers(place.pre_concat(base.transform()).pre_concat(unit));
        format!("{kind};{transform};{}", stops.collect::<Vec<_>>().join(";"))
    };
    Ok(match paint {
        Paint::Color(colour) => svg::hex(svg::rgba(*colour, opacity)),
        Paint::LinearGradient(line) => {
            let (dx, dy) = (line.x2() - line.x1(), line.y2() - line.y1());
            gradient("linear", line, Transform::from_row(dx, dy, -dy, dx, line.x1(), line.y1()))
        }
        Paint::RadialGradient(disc) => {
            let radius = disc.r().get();
            let unit = Transform::from_row(radius, 0.0, 0.0, radius, disc.cx(), disc.cy());
            gradient("radial", disc, unit)
        }
        Paint::Pattern(_) => return Err("patterns are not supported".into()),
    })
}

fn numbers(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> String {
    [sx, ky, kx, sy, tx, ty].map(|number| ((number * 1e4).round() / 1e4).to_string()).join(" ")
}
