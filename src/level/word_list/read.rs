//! Reads the keys `pairs` and `per_board`.

use super::list::{DEFAULT_PER_BOARD, PER_BOARD, WordList};
use super::split::Distinct;
use crate::board::{Kind, Shape, Slot};
use crate::level::error::Fault;
use crate::level::fields::{Field, Fields};
use crate::level::json::Node;
use crate::level::labels::{symbol_rank, symbols};
use crate::level::model::{Level, span};
use crate::level::words::faces::meaning;
use crate::level::words::pair::WordPair;
use crate::text::Message;

/// With either of these a word board could be lost.
const REFUSED_KEYS: [&str; 2] = ["shift", "marks"];
const IGNORED_KEYS: [&str; 9] =
    ["rows", "cols", "legend", "kinds", "border", "shuffles", "fuse", "pictures", "letters"];

/// The boards of a list of at least `fewest` pairs. `settings` has its other keys.
pub fn read_boards(
    fields: &Fields,
    pairs: &Field,
    settings: Level,
    fewest: usize,
    warnings: &mut Vec<Fault>,
) -> Result<Vec<Level>, Fault> {
    let list = read_list(fields, pairs, settings, warnings)?;
    list.boards(fewest).map_err(Fault::from)
}

/// One dealt board, as `deal` prints it: `written` has its letters, and its other keys.
pub fn read_board(
    fields: &Fields,
    pairs: &Field,
    written: &Level,
    warnings: &mut Vec<Fault>,
) -> Result<Level, Fault> {
    let list = read_list(fields, pairs, written.clone(), warnings)?;
    let count = list.pairs.len();
    let shape = with_pair_kinds(written, count).filter(|_| {
        let distinct = Distinct::of(&list.pairs);
        distinct.len() == count && distinct.split(*PER_BOARD.end()).len() == 1
    });
    let shape = shape.ok_or_else(|| pairs.value.fault(Message::new("words.board")))?;
    let level = Level { shape, kinds: None, ..list.board(list.pairs.clone(), 0, 1) };
    Ok(Level { labels: symbols().take(span(level.fixed_kinds())).collect(), ..level })
}

/// The shape with each letter as the kind that it is the symbol of, if each of `count` pairs is on
/// it once.
fn with_pair_kinds(written: &Level, count: usize) -> Option<Shape> {
    let (mut shape, mut tiles) = (written.shape.clone(), vec![0; count]);
    for slot in &mut shape.slots {
        match slot {
            Slot::Fixed(kind) => {
                *kind = Kind::new(symbol_rank(&written.labels[kind.index()])?);
                *tiles.get_mut(meaning(*kind).0)? += 1;
            }
            Slot::Dealt => return None,
            Slot::Empty | Slot::Wall => {}
        }
    }
    (written.fixed_kinds().len() == count && tiles.iter().all(|tiles| *tiles == 2)).then_some(shape)
}

fn read_list(
    fields: &Fields,
    pairs: &Field,
    settings: Level,
    warnings: &mut Vec<Fault>,
) -> Result<WordList, Fault> {
    let about = |message, field: &Field| {
        field.value.fault(Message::new(message).with("key", field.key.trim()))
    };
    if let Some(field) = REFUSED_KEYS.iter().find_map(|key| fields.get(key)) {
        return Err(about("words.refused-key", field));
    }
    let ignored = IGNORED_KEYS.iter().filter_map(|key| fields.get(key));
    warnings.extend(ignored.map(|field| about("words.ignored-key", field)));
    let per_board =
        fields.read("per_board", |field| field.whole(*PER_BOARD.start(), *PER_BOARD.end()))?;
    Ok(WordList {
        name: settings.name.clone(),
        pairs: read_pairs(pairs)?,
        per_board: per_board.unwrap_or(DEFAULT_PER_BOARD),
        settings,
    })
}

/// A list of pairs, or an object whose keys are the first faces.
fn read_pairs(field: &Field) -> Result<Vec<WordPair>, Fault> {
    let written: Vec<(Node, Option<[String; 2]>)> = if let Some(nodes) = field.value.list() {
        nodes.into_iter().map(|node| (node, two_texts(node))).collect()
    } else {
        let entries = field.value.entries();
        let entries = entries.ok_or_else(|| field.wrong(Message::new("words.wanted")))?;
        entries.into_iter().map(|(key, node)| (node, node.scalar().map(|it| [key, it]))).collect()
    };
    let read = |(number, (node, texts)): (usize, (Node, Option<[String; 2]>))| {
        let texts = texts.ok_or_else(|| Message::new("words.not-two").with("value", node));
        texts.and_then(|[first, second]| WordPair::read(&first, &second)).map_err(|cause| {
            let pair = Message::new("words.in-pair").with("number", number);
            node.fault(pair.with_message("cause", cause))
        })
    };
    (1..).zip(written).map(read).collect()
}

fn two_texts(node: Node) -> Option<[String; 2]> {
    let [first, second] = node.list()?[..] else { return None };
    Some([first.scalar()?, second.scalar()?])
}
