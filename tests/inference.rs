//! Linking the library must not change how other code compiles. A foreign type with just one impl
//! of a trait lets the compiler infer the other type, and a second impl in this library would break that.

use tictactoe_tree as _;

#[test]
fn linking_library_preserves_type_inference_for_byte_comparisons() {
    let bytes = vec![0u8, 1];
    assert!(bytes < (0..3).collect());
    assert!(&bytes[..] < "abc".as_ref());
    assert!([0u8, 1] > Default::default());
}
