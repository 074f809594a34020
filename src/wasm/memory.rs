//! Recovery from a trap. WebAssembly traps alike on a panic and on a failed allocation, so the allocator notes which.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use wasm_bindgen::prelude::*;

static HAS_RUN_OUT: AtomicBool = AtomicBool::new(false);

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

fn noting_failure(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        HAS_RUN_OUT.store(true, Relaxed);
    }
    block
}

// SAFETY: each call goes to `System` unchanged, and so does its result.
unsafe impl GlobalAlloc for Watched {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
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
