//! Segregated free lists in front of another allocator. Most blocks are small and short-lived, and splitting and merging
//! them took a quarter of a roll's time.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::ptr::null_mut;

/// Small blocks come in multiples of this size, and are aligned to it.
const UNIT: usize = 16;
const CLASSES: usize = 32;
/// Any more of one class go back to the heap, so that a huge result leaves nothing behind.
const MOST_SPARE: usize = 256;

/// Each block starts with the address of the next.
struct FreeList {
    first: Cell<*mut u8>,
    length: Cell<usize>,
}

pub struct Recycling<Heap> {
    heap: Heap,
    spare: [FreeList; CLASSES],
}

// SAFETY: this target has one thread.
unsafe impl<Heap: Sync> Sync for Recycling<Heap> {}

#[inline(always)]
fn class_of(size: usize, layout: Layout) -> Option<usize> {
    let class = size.wrapping_sub(1) / UNIT;
    if class < CLASSES && layout.align() <= UNIT { Some(class) } else { None }
}

#[inline(always)]
fn layout_of(class: usize) -> Layout {
    // SAFETY: the size is small, and the alignment a power of two.
    unsafe { Layout::from_size_align_unchecked((class + 1) * UNIT, UNIT) }
}

impl<Heap> Recycling<Heap> {
    pub const fn new(heap: Heap) -> Self {
        Self {
            heap,
            spare: [const { FreeList { first: Cell::new(null_mut()), length: Cell::new(0) } }; CLASSES],
        }
    }
}

// SAFETY: a small block always has its class's layout in the heap, and is in a list only while it is free.
unsafe impl<Heap: GlobalAlloc> GlobalAlloc for Recycling<Heap> {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(class) = class_of(layout.size(), layout) else { return unsafe { self.heap.alloc(layout) } };
        let FreeList { first, length } = &self.spare[class];
        let block = first.get();
        if block.is_null() {
            return unsafe { self.heap.alloc(layout_of(class)) };
        }
        first.set(unsafe { block.cast::<*mut u8>().read() });
        length.set(length.get() - 1);
        block
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let Some(class) = class_of(layout.size(), layout) else {
            return unsafe { self.heap.dealloc(block, layout) };
        };
        let FreeList { first, length } = &self.spare[class];
        if length.get() == MOST_SPARE {
            return unsafe { self.heap.dealloc(block, layout_of(class)) };
        }
        unsafe { block.cast::<*mut u8>().write(first.replace(block)) };
        length.set(length.get() + 1);
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match (class_of(layout.size(), layout), class_of(size, layout)) {
            (None, None) => unsafe { self.heap.realloc(block, layout, size) },
            (before, after) if before == after => block,
            _ => unsafe {
                let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !moved.is_null() {
                    moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                    self.dealloc(block, layout);
                }
                moved
            },
        }
    }
}
