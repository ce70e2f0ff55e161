use std::fs::File;

use crate::sandbox::Sandbox;

#[test]
fn a_moment_that_the_match_lacks_is_refused_before_any_file_is_touched() {
    let sandbox = Sandbox::new();
    sandbox.write("goal.png", "old");
    sandbox.refuses("play NOR CAS --seed 7 --png goal.png --at goal:40", "there is no goal 40");
    assert_eq!(sandbox.read("goal.png"), "old");
}

#[test]
#[ignore = "needs EGL"]
fn a_frame_and_a_passage_are_drawn_with_no_display() {
    let sandbox = Sandbox::new();
    sandbox.done("play NOR CAS --seed 7 --png frame.png --gif passage.gif --at 0:20 --seconds 2 --width 440");
    let frame = image::open(sandbox.path("frame.png")).unwrap().into_rgb8();
    let grass = frame.pixels().filter(|pixel| pixel[1] > pixel[0].saturating_add(40)).count();
    assert!(frame.width() == 440 && 10 * grass > 7 * frame.pixels().len(), "{grass}");

    let passage = gif::DecodeOptions::new().read_info(File::open(sandbox.path("passage.gif")).unwrap()).unwrap();
    assert_eq!([passage.width(), passage.height()].map(u32::from), [frame.width(), frame.height()]);
    let pictures: Vec<_> = passage.into_iter().map(Result::unwrap).collect();
    assert_eq!(pictures.len(), 41);
    assert!(pictures.windows(2).all(|pair| pair[0].buffer != pair[1].buffer), "play stands still");
}
