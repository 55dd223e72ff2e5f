//! Reading runs of plain cells a block at a time. Each function takes what it can from the front
//! of the text and returns the bytes taken; the rest is read cell by cell, which finds the errors.

use crate::bits::{mask_of, ones};
use std::convert::TryInto;

/// The length of the run of `symbols` at the front of `text`, or a little less.
#[inline]
pub(super) fn symbols(text: &[u8], symbols: &[u8], room: usize) -> usize {
    let mut len = 0;
    while let Some(block) = block_at(text, len).filter(|_| len < room) {
        let mut is_known = [0_u8; 64];
        for &symbol in symbols {
            is_known.iter_mut().zip(block).for_each(|(is, &byte)| *is |= u8::from(byte == symbol));
        }
        if is_known.iter().fold(1, |all, is| all & is) == 0 {
            return room.min(len + mask_of(&is_known, |is| is == 1).trailing_ones() as usize);
        }
        len += 64;
    }
    room.min(len)
}

/// Takes digits with nothing between them.
#[inline]
pub(super) fn packed<T: From<i8>>(text: &[u8], room: usize, cells: &mut Vec<T>) -> usize {
    let mut len = 0;
    while let Some(block) = block_at(text, len).filter(|_| len < room) {
        if block.iter().fold(0, |most, byte| byte.wrapping_sub(b'0').max(most)) > 9 {
            len += mask_of(block, |byte| byte.is_ascii_digit()).trailing_ones() as usize;
            break;
        }
        len += 64;
    }
    // A digit before a `.` may be a spreadsheet's `1.0`.
    let is_plain = matches!(text.get(len), Some(b'\n' | b'\r' | b'0'..=b'9'));
    let len = room.min(len.saturating_sub(usize::from(!is_plain)));
    cells.extend(text[..len].iter().map(|&byte| T::from((byte - b'0') as i8)));
    len
}

/// Takes one-digit numbers, perhaps negative, with spaces between them.
#[inline]
pub(super) fn spaced<T: From<i8>>(text: &[u8], mut room: usize, cells: &mut Vec<T>) -> usize {
    let mut len = 0;
    while let Some(block) = block_at(text, len) {
        let pairs = block.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
        let values = pairs.map(|pair| pair.wrapping_sub(u16::from_le_bytes(*b"0 ")));
        if room >= 32 && values.clone().fold(true, |are_digits, value| are_digits & (value < 10)) {
            cells.extend(values.map(|value| T::from(value as i8)));
            (len, room) = (len + 64, room - 32);
            continue;
        }
        let digits = mask_of(block, |byte| byte.is_ascii_digit());
        let spaces = mask_of(block, |byte| byte == b' ');
        let signs = mask_of(block, |byte| byte == b'-');
        let strays = !(digits | spaces | signs) | digits << 1 & !spaces | signs << 1 & !digits;
        // The numbers before the first stray byte are whole, if a space or the line's end follows.
        let stray = strays.trailing_zeros() as usize;
        let line_end = matches!(block.get(stray), Some(b'\n' | b'\r'));
        let ends = spaces & !strays & strays.wrapping_sub(1) | u64::from(line_end) << (stray % 64);
        let mut signed = [0; 64];
        signed[0] = block[0].wrapping_sub(b'0') as i8;
        for (value, pair) in signed[1..].iter_mut().zip(block.windows(2)) {
            let digit = pair[1].wrapping_sub(b'0') as i8;
            *value = if pair[0] == b'-' { digit.wrapping_neg() } else { digit };
        }
        let (mut values, mut count, mut taken) = ([0; 32], 0, 0);
        for place in ones(digits & ends >> 1).take(room) {
            values[count % 32] = signed[place % 64];
            (count, taken) = (count + 1, place + 1);
        }
        cells.extend(values[..count].iter().map(|&value| T::from(value)));
        if count == 0 || stray < 64 {
            return len + taken;
        }
        (len, room) = (len + taken + 1, room - count);
    }
    len
}

#[inline(always)]
fn block_at(text: &[u8], start: usize) -> Option<&[u8; 64]> {
    text.get(start..start + 64)?.try_into().ok()
}
