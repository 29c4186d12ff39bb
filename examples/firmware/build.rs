//! Gives `memory.x` to the linker, and links again whenever that file changes.

use std::path::PathBuf;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=memory.x");
    let memory_layout = fs::read("memory.x").expect("memory.x should be beside build.rs");
    // A HAL crate may put a `memory.x` of its own in its `OUT_DIR`. The linker searches those
    // directories before any other that a build script names, and this crate's first of all.
    let output_directory = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets this"));
    // `fs::copy` would copy a read-only mode too, and then fail on the next run.
    fs::write(output_directory.join("memory.x"), memory_layout)
        .expect("OUT_DIR should be writable");
    println!("cargo::rustc-link-search={}", output_directory.display());
    // This is the linker script of the runtime crate. It includes `memory.x`.
    println!("cargo::rustc-link-arg=-Tlink.x");
    // Without this, the linker aligns segments to 64 KiB. If the flash starts behind a bootloader,
    // the ELF header then loads below it, where a flashing tool can write it over the bootloader.
    println!("cargo::rustc-link-arg=--nmagic");
}
