//! The checksum of all games on big-endian AArch64, as a bare Linux process.

#![no_std]
#![no_main]

#[path = "../../checksum.rs"]
mod checksum;
#[path = "../../heap.rs"]
mod heap;

use tictactoe_tree::Board;

const _: () = assert!(cfg!(target_endian = "big"));

/// Capacity for the games of the empty board, three words each.
#[global_allocator]
static HEAP: heap::Heap<{ 3 * 255_168 }> = heap::Heap::new();

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    assert_eq!(checksum::compute_library_checksum(), checksum::EXPECTED);
    checksum::assert_lists_match_iterator(usize::MAX);
    assert_eq!(core::hint::black_box(Board::EMPTY).counts().draws, 46_080);
    exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(1)
}

fn exit(status: usize) -> ! {
    // SAFETY: call 93 is Linux's `exit`, which does not return.
    unsafe { core::arch::asm!("svc 0", in("x8") 93, in("x0") status, options(noreturn)) }
}
