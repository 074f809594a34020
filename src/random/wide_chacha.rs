//! ChaCha20 four blocks at a time, one in each lane of WebAssembly's vectors. The library has no such back end.

use rand::rngs::ChaCha20Rng;
use std::arch::wasm32::*;

const BLOCK_WORDS: u128 = 16;
const BLOCK_BYTES: usize = 64;
const GROUP_BYTES: usize = 4 * BLOCK_BYTES;
/// Moving the library's generator on costs it a group, so shorter requests are left to it.
const MIN_BYTES: usize = 4 * GROUP_BYTES;
const DOUBLE_ROUNDS: usize = 10;

/// Each word of the state, for four blocks.
type State = [v128; 16];

/// Fills as much of the start of `bytes` as is worth it with `generator`'s next ones, and gives the rest.
pub fn fill_groups<'a>(generator: &mut ChaCha20Rng, bytes: &'a mut [u8]) -> &'a mut [u8] {
    let position = generator.get_word_pos();
    if bytes.len() < MIN_BYTES || !position.is_multiple_of(BLOCK_WORDS) {
        return bytes;
    }
    let (groups, rest) = bytes.as_chunks_mut();
    let next_block = write_groups(&generator.get_seed(), (position / BLOCK_WORDS) as u64, groups);
    generator.set_word_pos(u128::from(next_block) * BLOCK_WORDS);
    rest
}

/// Writes the key stream from `block` on, with a nonce of zero. Gives the block that comes next.
#[target_feature(enable = "simd128")]
#[inline(never)]
fn write_groups(key: &[u8; 32], mut block: u64, groups: &mut [[u8; GROUP_BYTES]]) -> u64 {
    let mut input = [u32x4_splat(0); 16];
    let words = b"expand 32-byte k".as_chunks().0.iter().chain(key.as_chunks().0);
    for (lanes, &word) in input.iter_mut().zip(words) {
        *lanes = u32x4_splat(u32::from_le_bytes(word));
    }
    for group in groups {
        let (first, second) = (u64x2(block, block + 1), u64x2(block + 2, block + 3));
        input[12] = u32x4_shuffle::<0, 2, 4, 6>(first, second);
        input[13] = u32x4_shuffle::<1, 3, 5, 7>(first, second);
        write_blocks(&input, &rounds(&input), group);
        block += 4;
    }
    block
}

/// A macro, because a build for size would call a function and keep the state in memory.
macro_rules! quarter_round {
    ($x:ident, $a:literal, $b:literal, $c:literal, $d:literal) => {
        $x[$a] = u32x4_add($x[$a], $x[$b]);
        $x[$d] = rotate_16(v128_xor($x[$d], $x[$a]));
        $x[$c] = u32x4_add($x[$c], $x[$d]);
        $x[$b] = rotate::<12>(v128_xor($x[$b], $x[$c]));
        $x[$a] = u32x4_add($x[$a], $x[$b]);
        $x[$d] = rotate::<8>(v128_xor($x[$d], $x[$a]));
        $x[$c] = u32x4_add($x[$c], $x[$d]);
        $x[$b] = rotate::<7>(v128_xor($x[$b], $x[$c]));
    };
}

#[target_feature(enable = "simd128")]
fn rounds(input: &State) -> State {
    let mut x = *input;
    for _ in 0..DOUBLE_ROUNDS {
        quarter_round!(x, 0, 4, 8, 12);
        quarter_round!(x, 1, 5, 9, 13);
        quarter_round!(x, 2, 6, 10, 14);
        quarter_round!(x, 3, 7, 11, 15);
        quarter_round!(x, 0, 5, 10, 15);
        quarter_round!(x, 1, 6, 11, 12);
        quarter_round!(x, 2, 7, 8, 13);
        quarter_round!(x, 3, 4, 9, 14);
    }
    x
}

#[target_feature(enable = "simd128")]
#[inline]
fn rotate<const BITS: u32>(words: v128) -> v128 {
    v128_or(u32x4_shl(words, BITS), u32x4_shr(words, 32 - BITS))
}

#[target_feature(enable = "simd128")]
#[inline]
fn rotate_16(words: v128) -> v128 {
    u16x8_shuffle::<1, 0, 3, 2, 5, 4, 7, 6>(words, words)
}

/// Adds the input back, and writes each lane as a block.
#[target_feature(enable = "simd128")]
fn write_blocks(input: &State, mixed: &State, group: &mut [u8; GROUP_BYTES]) {
    let (words, _) = group.as_chunks_mut();
    for index in 0..16 {
        let lanes = u32x4_add(input[index], mixed[index]);
        words[index] = u32x4_extract_lane::<0>(lanes).to_le_bytes();
        words[index + 16] = u32x4_extract_lane::<1>(lanes).to_le_bytes();
        words[index + 32] = u32x4_extract_lane::<2>(lanes).to_le_bytes();
        words[index + 48] = u32x4_extract_lane::<3>(lanes).to_le_bytes();
    }
}
