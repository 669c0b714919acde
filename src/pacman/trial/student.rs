//! Student's t distribution, as far as a 95% confidence interval needs it.

/// The critical values for 1 to 7 degrees of freedom, where the series below is too rough.
const FEW_DEGREES: [f64; 7] = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646];
/// The normal distribution's critical value, which is the limit for many degrees of freedom.
const Z: f64 = 1.959_963_984_540_054;

/// The t that leaves 2.5% in each tail, to within 0.001. `degrees` must be at least 1.
pub(super) fn critical_value(degrees: u64) -> f64 {
    if degrees <= FEW_DEGREES.len() as u64 {
        return FEW_DEGREES[degrees as usize - 1];
    }
    // The Cornish-Fisher series in powers of 1 / degrees.
    let n = degrees as f64;
    let z2 = Z * Z;
    let first = (z2 + 1.0) / 4.0;
    let second = ((5.0 * z2 + 16.0) * z2 + 3.0) / 96.0;
    let third = (((3.0 * z2 + 19.0) * z2 + 17.0) * z2 - 15.0) / 384.0;
    Z * (1.0 + (first + (second + third / n) / n) / n)
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use super::critical_value;

    /// The chance that |T| < t. With t = sqrt(n) tan(a), the density of a is cos(a)^(n - 1).
    fn chance_within(t: f64, degrees: u64) -> f64 {
        let area = |end: f64| {
            let height =
                |slice| (end * (f64::from(slice) + 0.5) / 1e4).cos().powi(degrees as i32 - 1);
            end * (0..10_000).map(height).sum::<f64>()
        };
        area((t / (degrees as f64).sqrt()).atan()) / area(FRAC_PI_2)
    }

    #[test]
    fn the_critical_value_agrees_with_the_integral_of_the_density() {
        for degrees in (1..=40).chain([100, 1000, 10_000]) {
            let t = critical_value(degrees);
            assert!(chance_within(t - 0.001, degrees) < 0.95, "{degrees}");
            assert!(chance_within(t + 0.001, degrees) > 0.95, "{degrees}");
        }
    }
}
