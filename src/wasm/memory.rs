//! The allocator. It grows the memory in large steps, and notes a failure, on which WebAssembly traps just as on a panic.

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use wasm_bindgen::prelude::*;

static HAS_RUN_OUT: AtomicBool = AtomicBool::new(false);
static PAGES: AtomicUsize = AtomicUsize::new(0);

const PAGE_BYTES: usize = 1 << 16;
const MOST_SPARE_PAGES: usize = 512;

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

fn noting_failure(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        HAS_RUN_OUT.store(true, Relaxed);
    }
    block
}

/// `System` grows the memory a page at a time, and the host may collect its garbage at each step.
/// So after one, this has it grow by up to a quarter more.
fn grow_ahead() {
    let pages = memory_size::<0>();
    if pages == PAGES.load(Relaxed) {
        return;
    }
    if let Ok(spare) = Layout::array::<u8>((pages / 4).clamp(1, MOST_SPARE_PAGES) * PAGE_BYTES) {
        // SAFETY: the layout is not empty, and the block is freed with it unused.
        unsafe {
            let block = std::hint::black_box(System.alloc(spare));
            if !block.is_null() {
                System.dealloc(block, spare);
            }
        }
    }
    PAGES.store(memory_size::<0>(), Relaxed);
}

// SAFETY: each call goes to `System` unchanged, and so does its result.
unsafe impl GlobalAlloc for Watched {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        grow_ahead();
        noting_failure(unsafe { System.alloc(layout) })
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        noting_failure(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        noting_failure(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

/// Gives the next call a fresh instance, and says whether this one ran out of memory.
#[wasm_bindgen]
pub fn restart() -> bool {
    wasm_bindgen::handler::schedule_reinit();
    HAS_RUN_OUT.load(Relaxed)
}
