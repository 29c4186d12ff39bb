//! Simulates the sensors, the arm, the lights and two bytes of storage.
//! On real hardware, replace this file with your drivers.

use core::fmt::Arguments;
use core::hint::black_box;

// Links the critical section that semihosting needs.
use cortex_m as _;
use cortex_m_semihosting::{debug, hprintln};
use tictactoe_tree::BoardError;

/// The user's marks after each turn, one octal digit to a row. The second turn is
/// invalid: it adds two marks.
const USER_MASKS: &[u16] = &[0o001, 0o203, 0o003, 0o013];
/// O then wins on the diagonal of cells 2, 4 and 6.
const EXPECTED_LIGHTS: u16 = 0o124;

pub struct Hardware {
    turn_index: usize,
    o_mask: u16,
    lights: u16,
    beep_count: u8,
    storage: [u8; 2],
}

impl Hardware {
    pub fn new() -> Self {
        Self {
            turn_index: 0,
            o_mask: 0,
            lights: 0,
            beep_count: 0,
            storage: [0xff; 2],
        }
    }

    /// Waits for the user to move, and returns the masks of X and of O.
    pub fn wait_for_sensors(&mut self) -> (u16, u16) {
        let Some(&x_mask) = USER_MASKS.get(self.turn_index) else {
            exit_emulator(false)
        };
        self.turn_index += 1;
        print_line(format_args!(
            "sensors: X {x_mask:09b}, O {:09b}",
            self.o_mask
        ));
        // `black_box` hides the script from the optimiser, as a real register would.
        black_box((x_mask, self.o_mask))
    }

    pub fn play_o(&mut self, cell: u8) {
        print_line(format_args!("O plays {cell}"));
        self.o_mask |= 1 << cell;
    }

    pub fn beep(&mut self, error: BoardError) {
        print_line(format_args!("beep: {error}"));
        self.beep_count += 1;
    }

    pub fn set_lights(&mut self, cells: u16) {
        print_line(format_args!("lights: {cells:09b}"));
        self.lights = cells;
    }

    pub fn write_storage(&mut self, bytes: [u8; 2]) {
        self.storage = bytes;
    }

    pub fn read_storage(&self) -> [u8; 2] {
        black_box(self.storage)
    }

    pub fn has_expected_state(&self) -> bool {
        (self.lights, self.beep_count) == (EXPECTED_LIGHTS, 1)
    }
}

fn print_line(line: Arguments<'_>) {
    if cfg!(feature = "print") {
        hprintln!("{}", line);
    }
}

/// Ends QEMU, with a failing exit status unless `is_success`.
pub fn exit_emulator(is_success: bool) -> ! {
    loop {
        debug::exit(if is_success {
            debug::EXIT_SUCCESS
        } else {
            debug::EXIT_FAILURE
        });
    }
}
