//! The allocator. It grows the memory in large steps, and notes a failure, on which WebAssembly traps just as on a panic.

use super::recycling::Recycling;
use std::alloc::Layout;
use std::arch::wasm32::{memory_grow, memory_size};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use talc::base::{Talc, binning::Binning};
use talc::cell::TalcSyncCell;
use talc::source::Source;
use talc::wasm::WasmBinning;
use wasm_bindgen::prelude::*;

const PAGE_BYTES: usize = 1 << 16;
const MOST_SPARE_PAGES: usize = 512;

static HAS_RUN_OUT: AtomicBool = AtomicBool::new(false);

#[global_allocator]
static ALLOCATOR: Recycling<TalcSyncCell<Heap, WasmBinning>> =
    Recycling::new(TalcSyncCell::new_wasm(Heap { end: None }));

#[derive(Debug)]
struct Heap {
    end: Option<NonNull<u8>>,
}

/// The start and the size of the new memory.
fn grow(pages: usize) -> Option<(*mut u8, usize)> {
    let first = Some(memory_grow::<0>(pages)).filter(|&first| first != usize::MAX)?;
    let start = first * PAGE_BYTES;
    // The last address must not wrap round to 0.
    Some((start as *mut u8, (pages * PAGE_BYTES).min(usize::MAX - start)))
}

// SAFETY: it allocates nothing itself, and hands over only memory that it has just been given.
unsafe impl Source for Heap {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        // One page rounds up, and one holds the allocator's own records.
        let needed = (layout.size() + layout.align()) / PAGE_BYTES + 2;
        // The host may collect its garbage each time that the memory grows, so it takes up to a quarter more.
        let spare = (memory_size::<0>() / 4).min(MOST_SPARE_PAGES);
        let Some((start, size)) = grow(needed.max(spare)).or_else(|| grow(needed)) else {
            HAS_RUN_OUT.store(true, Relaxed);
            return Err(());
        };
        talc.source.end = match talc.source.end.filter(|end| end.as_ptr() == start) {
            Some(end) => Some(unsafe { talc.extend(end, start.wrapping_add(size)) }),
            None => unsafe { talc.claim(start, size) },
        };
        Ok(())
    }
}

/// Gives the next call a fresh instance, and says whether this one ran out of memory.
#[wasm_bindgen]
pub fn restart() -> bool {
    wasm_bindgen::handler::schedule_reinit();
    HAS_RUN_OUT.load(Relaxed)
}
