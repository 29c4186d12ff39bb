//! The code that all images share: the exit, the panic handler, and a heap for those that need one.

#![no_std]

#[cfg(feature = "alloc")]
#[path = "../../heap.rs"]
mod heap;

use core::panic::PanicInfo;

// Links the critical section that semihosting needs.
use cortex_m as _;
use cortex_m_semihosting::debug;

/// Capacity for the 120 games that a board with four marks has at most, three words each.
#[cfg(feature = "alloc")]
#[global_allocator]
static HEAP: heap::Heap<{ 3 * 120 }> = heap::Heap::new();

/// Ends QEMU, with a failing exit status unless `is_success`.
pub fn exit(is_success: bool) -> ! {
    loop {
        debug::exit(if is_success {
            debug::EXIT_SUCCESS
        } else {
            debug::EXIT_FAILURE
        });
    }
}

#[panic_handler]
fn handle_panic(_: &PanicInfo) -> ! {
    panic_is_linked()
}

/// Leaves a symbol for `.ci/firmware` to find, even if all of `core`'s panic code is inlined.
#[inline(never)]
fn panic_is_linked() -> ! {
    exit(false)
}
