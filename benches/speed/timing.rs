//! Times jobs over lists of boards that a branch predictor cannot learn.

use std::hint::black_box;
use std::time::Instant;

/// Each figure is the median of this many samples.
const SAMPLE_COUNT: usize = 101;

/// Returns a function that runs `job` on the reshuffled `inputs`, and returns nanoseconds per input.
pub fn create_sampler<I: Clone, T>(inputs: &[I], job: impl Fn(&I) -> T) -> impl FnMut() -> f64 {
    let mut inputs = inputs.to_vec();
    move || {
        fastrand::shuffle(&mut inputs);
        let start = Instant::now();
        for input in &inputs {
            black_box(&job(input));
        }
        start.elapsed().as_secs_f64() * 1e9 / inputs.len() as f64
    }
}

/// Returns the median of each sampler. They are interleaved, so that noise affects all equally.
pub fn measure_medians<const N: usize>(mut samplers: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..SAMPLE_COUNT)
        .map(|_| samplers.each_mut().map(|sample| sample()))
        .collect();
    std::array::from_fn(|job| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[job]).collect();
        times.sort_by(f64::total_cmp);
        times[SAMPLE_COUNT / 2]
    })
}

pub fn format_duration(nanoseconds: f64) -> String {
    let (value, unit) = match nanoseconds {
        ..1e3 => (nanoseconds, "ns"),
        ..1e6 => (nanoseconds / 1e3, "µs"),
        _ => (nanoseconds / 1e6, "ms"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}
