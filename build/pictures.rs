//! Flattens each emoji in `assets/pictures.txt` to filled outlines.
//!
//! The output has a paragraph per picture: the emoji, then a line per layer with its RGBA colour
//! in hex, its fill rule, and SVG path data in a square of side 720.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::tiny_skia_path::{self, PathSegment, Point};
use usvg::{FillRule, Group, Node, Paint, Transform, Tree};

const SIDE: f32 = 720.0;

pub fn bake(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/pictures.txt");
    let mut baked = String::new();
    for emoji in fs::read_to_string("assets/pictures.txt")?.split_whitespace() {
        let emoji = emoji.trim_end_matches('\u{fe0f}');
        let svg = SvgTwemojiAsset::from_emoji(emoji).ok_or(format!("no picture of {emoji}"))?;
        let tree = Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
        writeln!(baked, "{emoji}")?;
        write_layers(&mut baked, tree.root(), SIDE / tree.size().width(), 1.0)?;
        baked.push('\n');
    }
    Ok(fs::write(out.join("pictures.txt"), baked)?)
}

fn write_layers(
    baked: &mut String,
    group: &Group,
    scale: f32,
    opacity: f32,
) -> Result<(), Box<dyn Error>> {
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            Node::Group(inner) => write_layers(baked, inner, scale, opacity)?,
            Node::Path(path) => {
                let Some(fill) = path.fill() else { continue };
                let Paint::Color(colour) = fill.paint() else {
                    return Err("only flat colours are supported".into());
                };
                let alpha = (opacity * fill.opacity().get() * 255.0).round() as u8;
                let rgba = u32::from_be_bytes([colour.red, colour.green, colour.blue, alpha]);
                let rule = if fill.rule() == FillRule::EvenOdd { "evenodd" } else { "nonzero" };
                let data = path_data(path.data(), path.abs_transform().post_scale(scale, scale));
                writeln!(baked, "{rgba:08x} {rule} {data}")?;
            }
            Node::Image(_) | Node::Text(_) => return Err("only paths are supported".into()),
        }
    }
    Ok(())
}

/// Whole, relative coordinates compress best.
fn path_data(path: &tiny_skia_path::Path, transform: Transform) -> String {
    let place = |mut point: Point| {
        transform.map_point(&mut point);
        (point.x.round() as i32, point.y.round() as i32)
    };
    let mut pen = (0, 0);
    let mut data = String::new();
    for segment in path.segments() {
        let (verb, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('l', vec![to]),
            PathSegment::QuadTo(a, to) => ('q', vec![a, to]),
            PathSegment::CubicTo(a, b, to) => ('c', vec![a, b, to]),
            PathSegment::Close => ('z', vec![]),
        };
        let origin = if verb == 'M' { (0, 0) } else { pen };
        let mut numbers = Vec::new();
        for point in points {
            pen = place(point);
            numbers.push(format!("{} {}", pen.0 - origin.0, pen.1 - origin.1));
        }
        data.push(verb);
        data += &numbers.join(" ");
    }
    data
}
