//! An allocator for one list at a time, for the targets that have none.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::{Cell, UnsafeCell};
use core::ptr;

/// A single block of `WORD_COUNT` words of four bytes.
pub struct Heap<const WORD_COUNT: usize> {
    words: UnsafeCell<[u32; WORD_COUNT]>,
    is_allocated: Cell<bool>,
}

impl<const WORD_COUNT: usize> Heap<WORD_COUNT> {
    pub const fn new() -> Self {
        Self {
            words: UnsafeCell::new([0; WORD_COUNT]),
            is_allocated: Cell::new(false),
        }
    }
}

// SAFETY: these programs have one thread and no interrupts.
unsafe impl<const WORD_COUNT: usize> Sync for Heap<WORD_COUNT> {}

// SAFETY: the block is allocated to one owner at a time, and only for a layout that fits it.
unsafe impl<const WORD_COUNT: usize> GlobalAlloc for Heap<WORD_COUNT> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > 4 * WORD_COUNT || layout.align() > 4 || self.is_allocated.replace(true) {
            return ptr::null_mut();
        }
        self.words.get().cast()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {
        self.is_allocated.set(false);
    }
}
