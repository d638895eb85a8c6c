//! Boards whose cells are in one list: `data` beside a width and a height, or a Tiled map's layer.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::cells::{Cells, array_text};
use super::error::Fault;
use super::fields::{Field, Fields};
use super::json::Node;
use super::keys::KEYS;
use super::legend::Legend;
use crate::board::{MAX_SIDE, Pos};
use crate::text::Message;

/// The keys that a flat board has, besides those of any level.
pub(super) const FLAT_KEYS: [&str; 6] =
    ["data", "width", "height", "columns", "encoding", "compression"];
/// Tiled keeps a tile's flips and turns in the bits above these.
const TILE_ID_BITS: u32 = 0x0fff_ffff;

/// If `map` is a Tiled map, its first tile layer as the keys of a flat board, with any keys of
/// ours that were added to it. Tiled's `version` is not one of them.
pub(super) fn tiled_entries(map: Node) -> Option<Vec<(String, Node)>> {
    let layer = first_tile_layer(map).filter(|_| map.get("board").is_none())?;
    let ours = map.entries()?.into_iter();
    let ours = ours.filter(|(key, _)| key != "version" && KEYS.contains(&key.as_str()));
    let of_layer = FLAT_KEYS.into_iter().filter_map(|key| {
        let chunks = || layer.get("chunks").filter(|_| key == "data");
        Some((key.to_owned(), layer.get(key).or_else(chunks).or_else(|| map.get(key))?))
    });
    Some(ours.chain(of_layer).collect())
}

fn first_tile_layer(group: Node) -> Option<Node> {
    let has_tiles = |layer: Node| layer.get("data").or(layer.get("chunks")).is_some();
    let mut layers = group.get("layers")?.list()?.into_iter();
    layers.find_map(|layer| if has_tiles(layer) { Some(layer) } else { first_tile_layer(layer) })
}

/// A list of cells, and the keys that say where its rows end.
pub(super) struct FlatBoard<'f, 'a> {
    pub data: Node<'a>,
    fields: &'f Fields<'a>,
    width: &'f Field<'a>,
}

impl<'f, 'a> FlatBoard<'f, 'a> {
    /// The flat board among `fields`, if there is one. A `board` is one only if it cannot be rows.
    pub fn of(fields: &'f Fields<'a>) -> Option<Self> {
        let width = ["width", "cols", "columns"].into_iter().find_map(|key| fields.get(key))?;
        let data = if let Some(board) = fields.get("board") {
            let is_number = |item: &Node| item.string().is_none() && item.number().is_some();
            board.value.list().filter(|items| items.iter().any(is_number)).and(Some(board.value))?
        } else {
            let data = fields.get("data")?.value;
            (data.list().is_some() || fields.get("encoding").is_some()).then_some(data)?
        };
        Some(Self { data, fields, width })
    }

    pub fn cells(&self, legend: &Legend) -> Result<Cells, Fault> {
        let cols = self.width.whole(1, MAX_SIDE)?;
        let items = self.data.list();
        let is_row = |item: &Node| item.list().is_some();
        if items.as_ref().is_some_and(|items| items.iter().any(is_row)) {
            return Cells::read(self.data, legend);
        }
        let texts = match items {
            Some(items) if !items.iter().any(|item| item.is_object()) => {
                let pos = |index: usize| Pos::new((index / cols) as i32, (index % cols) as i32);
                let read = |(index, &item)| array_text(item, pos(index)).map(without_flips);
                items.iter().enumerate().map(read).collect::<Result<_, _>>()?
            }
            _ => {
                self.unpacked().ok_or_else(|| self.data.fault(Message::new("level.flat.packed")))?
            }
        };
        let height = self.fields.get("height").or(self.fields.get("rows"));
        let rows = height.map(|field| field.whole(1, MAX_SIDE)).transpose()?;
        let rows = rows.unwrap_or(texts.len().div_ceil(cols).clamp(1, MAX_SIDE));
        if texts.len() != rows * cols {
            let cause = Message::new("level.flat.length").with("count", texts.len());
            let cause = cause.with("cols", cols).with("rows", rows).with("wanted", rows * cols);
            return Err(self.data.fault(cause));
        }
        Ok(Cells::of_flat(&texts, cols, legend))
    }

    /// The cells of a Tiled layer that is in base64, plain or compressed with zlib.
    fn unpacked(&self) -> Option<Vec<String>> {
        let bytes = BASE64_STANDARD.decode(self.data.string()?.trim()).ok()?;
        let compression = self.fields.get("compression").and_then(|field| field.value.string());
        let bytes = match compression.as_deref() {
            None | Some("") => bytes,
            Some("zlib") => decompress_to_vec_zlib_with_limit(&bytes, 4 * MAX_SIDE.pow(2)).ok()?,
            Some(_) => return None,
        };
        let id = |&word| (u32::from_le_bytes(word) & TILE_ID_BITS).to_string();
        Some(bytes.as_chunks().0.iter().map(id).collect())
    }
}

fn without_flips(text: String) -> String {
    match text.parse::<u32>() {
        Ok(id) if id > TILE_ID_BITS => (id & TILE_ID_BITS).to_string(),
        _ => text,
    }
}
