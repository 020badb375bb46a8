use itertools::Itertools;

use super::*;
use crate::teach::{Change, Progress, SavedWork, Stamp, Version};

fn bring(to: &mut Progress, from: &Progress) {
    to.apply(
        &to.bringing(Progress::read(from.to_take_along().written().as_bytes()).unwrap(), "")
            .unwrap(),
    );
}

fn merged<'a>(devices: impl IntoIterator<Item = &'a Progress>) -> Progress {
    let mut all = Progress::default();
    devices.into_iter().for_each(|device| bring(&mut all, device));
    all
}

#[test]
fn work_is_replaced_only_by_an_edit_of_it_whatever_the_order_of_merging() {
    for seed in 0..40 {
        let dice = &mut Dice::new(seed, 0);
        let mut devices = [(); 3].map(|()| Progress::default());
        // The answers that nobody has gone on to change.
        let mut standing: Vec<String> = Vec::new();

        for edit in 1..=12 {
            let here = dice.roll(0..=2) as usize;
            let other = dice.pick(&devices);
            if dice.one_in(2) {
                bring(&mut devices[here], &other);
            }

            let seen = devices[here]
                .learner()
                .lessons
                .get("mex")
                .and_then(|record| record.latest("list"))
                .cloned();
            let answer = format!("answer {edit}.");
            standing.retain(|earlier| seen.as_ref().is_none_or(|seen| seen.work.text() != earlier));
            standing.push(answer.clone());

            let version = Version::after(
                seen.map(|seen| seen.lineage).unwrap_or_default(),
                SavedWork::written(&answer),
            );
            let mut change = Change::Worked {
                lesson: "mex".into(),
                page: "list".into(),
                work: Box::new(version),
            };
            // No clock is to be trusted.
            change.sign(&Stamp { author: format!("window {edit}"), edit, time: dice.roll(0..=9) });
            devices[here].apply(&change);
        }

        let all = merged(&devices);
        assert!(
            devices
                .iter()
                .permutations(3)
                .all(|order| merged(order.into_iter().chain(&devices)) == all)
        );
        let kept = (1..=12)
            .map(|edit| format!("answer {edit}."))
            .filter(|answer| all.written().contains(answer));
        assert_eq!(kept.collect_vec(), standing);
    }
}
