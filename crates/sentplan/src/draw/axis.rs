//! A linear scale with round ticks.

const MOST_STEPS: f64 = 6.0;

pub(super) struct Axis {
    step: f64,
    /// The lowest and the highest tick, counted in steps from zero.
    steps: [i32; 2],
    /// Where those two ticks are drawn.
    ends: [f64; 2],
}

pub(super) struct Tick {
    pub(super) position: f64,
    pub(super) label: String,
}

impl Axis {
    /// The axis that holds the finite ones among these values.
    pub(super) fn spanning(values: impl IntoIterator<Item = f64>, ends: [f64; 2]) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let ranges = finite.map(|value| [value, value]);
        let [low, high] =
            ranges.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([0.0, 1.0]);
        // A floor on the span keeps the ticks' labels short and distinct.
        let least_step = (high - low).max(high.abs() / 10.0).max(0.01) / MOST_STEPS;
        let power = 10_f64.powf(least_step.log10().floor());
        let round = [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= least_step);
        let step = round.unwrap_or(10.0) * power;
        let first = (low / step).floor() as i32;
        Self { step, steps: [first, ((high / step).ceil() as i32).max(first + 1)], ends }
    }

    /// Values beyond the axis are drawn at its ends.
    pub(super) fn position(&self, value: f64) -> f64 {
        let [first, last] = self.steps.map(f64::from);
        let share = ((value / self.step - first) / (last - first)).clamp(0.0, 1.0);
        self.ends[0] + share * (self.ends[1] - self.ends[0])
    }

    pub(super) fn ticks(&self) -> impl Iterator<Item = Tick> {
        let decimals = (-self.step.log10()).ceil().max(0.0) as usize;
        (self.steps[0]..=self.steps[1]).map(move |steps| {
            let value = f64::from(steps) * self.step;
            let label = if value.abs() < 1e5 {
                format!("{value:.decimals$}")
            } else {
                format!("{value:.1e}")
            };
            Tick { position: self.position(value), label }
        })
    }
}
