//! Runs the one job that `JOB` named at build time, and reports its cost.
//! `.ci/firmware` turns the reports into the published figures.

#![no_std]
#![no_main]

#[path = "../../../../checksum.rs"]
mod checksum;
mod jobs;
mod search;

use core::hint::black_box;

use cortex_m::peripheral::syst::SystClkSource;
use cortex_m::peripheral::{Peripherals, SYST};
use cortex_m::register::msp;
use cortex_m_rt::entry;
use cortex_m_semihosting::hio;

/// SysTick counts down from here, and wraps after a billion instructions.
const MAX_TICKS: u32 = 0x00ff_ffff;
/// The number of words below the stack pointer that are painted to measure stack use.
const PAINTED_WORD_COUNT: usize = 2048;
const PAINT_PATTERN: u32 = 0xc5c5_c5c5;

#[entry]
fn main() -> ! {
    let mut timer = Peripherals::take().unwrap().SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(MAX_TICKS);
    timer.clear_current();
    timer.enable_counter();

    let stack_pointer = msp::read() as *mut u32;
    for depth in 1..=PAINTED_WORD_COUNT {
        // SAFETY: this RAM is below the stack and above the statics, and interrupts are off.
        unsafe { stack_pointer.sub(depth).write_volatile(PAINT_PATTERN) };
    }

    let mut slowest_call_ticks = 0;
    let total_ticks =
        measure_ticks(|| slowest_call_ticks = black_box(jobs::run_job as fn() -> u32)());

    let mut depth = PAINTED_WORD_COUNT;
    // SAFETY: as above.
    while depth > 0 && unsafe { stack_pointer.sub(depth).read_volatile() } == PAINT_PATTERN {
        depth -= 1;
    }

    // Three raw words. Formatting would link routines that the library could
    // then use without their being counted in its flash.
    let mut stdout = hio::hstdout().unwrap();
    for word in [total_ticks, 4 * depth as u32, slowest_call_ticks] {
        stdout.write_all(&word.to_le_bytes()).unwrap();
    }
    measure::exit(true)
}

/// Returns the number of SysTick ticks that `work` takes.
#[inline(always)]
fn measure_ticks(work: impl FnOnce()) -> u32 {
    let start_ticks = SYST::get_current();
    work();
    start_ticks.wrapping_sub(SYST::get_current()) & MAX_TICKS
}
