//! Making photos of image files.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::images::{BLUE, GREEN, RED, SECRET, YELLOW, jpeg, png};
use crate::photo::{Flaw, MAX_SOURCE_BYTES, PHOTO_SIDE, Photo, decode, shrink};

/// The first letter of the nearest colour, or `w` for white, near each corner in reading order.
fn corners(photo: &Photo) -> String {
    let (pixels, near, far) = (decode(photo).unwrap(), 6, PHOTO_SIDE - 7);
    let known = [('r', RED), ('g', GREEN), ('b', BLUE), ('y', YELLOW), ('w', [255; 3])];
    let name = |(x, y): (usize, usize)| {
        let pixel = pixels.rgb[y * PHOTO_SIDE + x];
        let is_near = |colour: [u8; 3]| (0..3).all(|i| colour[i].abs_diff(pixel[i]) < 30);
        known.into_iter().find(|(_, colour)| is_near(*colour)).map_or('?', |(name, _)| name)
    };
    [(near, near), (far, near), (near, far), (far, far)].map(name).iter().collect()
}

fn has_secret(bytes: &[u8]) -> bool {
    bytes.windows(SECRET.len()).any(|window| window == SECRET)
}

#[test]
fn a_photo_is_turned_upright_however_the_camera_was_held() {
    let quarters =
        |x, y| [[RED, GREEN], [BLUE, YELLOW]][usize::from(y >= 24)][usize::from(x >= 32)];
    let upright = ["rgby", "gryb", "ybgr", "byrg", "rbgy", "bryg", "ygbr", "gyrb"];
    for (orientation, expected) in (1..).zip(upright) {
        let photo = shrink(&jpeg([64, 48], orientation, quarters)).unwrap();
        assert_eq!(corners(&photo), expected, "orientation {orientation}");
    }
}

#[test]
fn a_photo_is_cropped_shrunk_and_stripped() {
    let file = jpeg([1200, 520], 1, |x, _| if (340..860).contains(&x) { GREEN } else { RED });
    let photo = shrink(&file).unwrap();
    assert_eq!(corners(&photo), "gggg");
    assert!(photo.bytes().len() < 2000 && has_secret(&file) && !has_secret(photo.bytes()));
    assert!(!has_secret(Photo::new(&jpeg([8, 8], 1, |_, _| RED)).unwrap().bytes()));
}

#[test]
fn what_is_clear_in_a_png_is_white() {
    assert_eq!(corners(&shrink(&png(3, [0; 4])).unwrap()), "wwww");
    assert_eq!(corners(&Photo::new(&png(20, [30, 30, 220, 255])).unwrap()), "bbbb");
}

#[test]
fn an_image_that_claims_to_be_huge_is_refused_by_its_header() {
    let mut header = png(1, [0; 4])[..33].to_vec();
    header[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 2, 0, 0]);
    assert_eq!(shrink(&header), Err(Flaw::HugeImage([1 << 16, 1 << 17])));
    assert_eq!(Photo::new(&header), Err(Flaw::Wide([1 << 16, 1 << 17])));
    let frame = b"\xff\xd8\xff\xc0\0\x0b\x08\xff\xff\xea\x60\x01\x01\x11\0";
    assert_eq!(shrink(frame), Err(Flaw::HugeImage([60_000, 65_535])));
    assert_eq!(shrink(&vec![0; MAX_SOURCE_BYTES]), Err(Flaw::HugeFile));
    assert_eq!(shrink(b"GIF89a"), Err(Flaw::Unknown));
}

#[test]
fn an_image_that_is_cut_off_anywhere_is_refused() {
    for file in [jpeg([16, 16], 6, |x, _| [x as u8 * 9; 3]), png(9, [1, 2, 3, 4])] {
        for length in 8..file.len() {
            assert_eq!(Photo::new(&file[..length]), Err(Flaw::Broken), "{length} bytes");
            assert_eq!(shrink(&file[..length]), Err(Flaw::Broken), "{length} bytes");
        }
    }
}

#[test]
fn a_damaged_image_is_refused_or_kept_so_that_it_reads_back_equal() {
    let seeds = [jpeg([16, 9], 8, |x, y| [x as u8 * 9, y as u8 * 20, 0]), png(9, [1, 2, 3, 4])];
    let (mut rng, mut counts) = (ChaCha8Rng::seed_from_u64(1), [0; 2]);
    for seed in seeds.iter().cycle().take(600) {
        let mut file = seed.clone();
        for _ in 0..rng.random_range(1..4) {
            file[rng.random_range(0..seed.len())] = rng.random();
        }
        let kept = Photo::new(&file);
        counts[usize::from(kept.is_ok())] += 1;
        if let Ok(photo) = kept {
            assert!(decode(&photo).is_none_or(|pixels| pixels.rgb.len() == PHOTO_SIDE.pow(2)));
            assert_eq!(Photo::of_address(&photo.to_string()), Ok(photo));
        }
    }
    assert!(counts.iter().all(|count| *count > 100), "{counts:?}");
}

#[test]
fn a_page_knows_a_file_that_is_cut_off_whatever_comes_before_or_after_its_pixels() {
    use super::images::{jpeg, png};
    use crate::photo::is_cut_off;

    let plain = jpeg([64, 64], 1, |x, y| [(x * y) as u8; 3]);
    let thumbnail = b"\xff\xe1\0\x06\xff\xd8\xff\xd9";
    let with_thumbnail = [&plain[..2], thumbnail, &plain[2..]].concat();
    let webp = [&b"RIFF\x28\0\0\0WEBP"[..], &[0; 36]].concat();
    for file in [plain, with_thumbnail, png(64, [9; 4]), webp] {
        assert!(!is_cut_off(&file) && !is_cut_off(&[&file[..], b"a phone's video"].concat()));
        assert!(is_cut_off(&file[..file.len() / 2]));
    }
}
