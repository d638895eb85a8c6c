//! What pictures and scenery take from SVG: painted paths, and nothing else.

use usvg::tiny_skia_path::{self, PathSegment, Point};
use usvg::{Color, FillRule, Group, Node, Path, Transform, Tree};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn parse(svg: &str) -> Result<Tree> {
    Ok(Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?)
}

/// The visible paths within `group`, back to front, each with the opacity of its groups.
pub fn paths(group: &Group) -> Result<Vec<(&Path, f32)>> {
    if group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty() {
        return Err("clips, masks and filters are not supported".into());
    }
    let mut found = Vec::new();
    for node in group.children() {
        match node {
            Node::Group(inner) => found.extend(paths(inner)?),
            Node::Path(path) => found.extend(path.is_visible().then_some((&**path, 1.0))),
            Node::Image(_) | Node::Text(_) => return Err("only paths are supported".into()),
        }
    }
    Ok(found.into_iter().map(|(path, opacity)| (path, opacity * group.opacity().get())).collect())
}

pub fn rgba(colour: Color, opacity: f32) -> [u8; 4] {
    [colour.red, colour.green, colour.blue, (opacity * 255.0).round() as u8]
}

pub fn hex(rgba: [u8; 4]) -> String {
    format!("{:08x}", u32::from_be_bytes(rgba))
}

pub fn rule_name(rule: FillRule) -> &'static str {
    if rule == FillRule::EvenOdd { "evenodd" } else { "nonzero" }
}

/// Whole, relative coordinates compress best.
pub fn path_data(path: &tiny_skia_path::Path, transform: Transform) -> String {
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
