use std::collections::BTreeSet;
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

#[test]
fn a_view_needs_a_picture_and_a_camera_needs_3d() {
    let sandbox = Sandbox::new();
    sandbox.refuses("play NOR CAS --png goal.png --view 2d --camera goal", "--camera is for the 3D view");
    sandbox.refuses("watch NOR CAS --view 2d --camera goal", "--camera is for the 3D view");
    assert!(sandbox.ends(2, "play NOR CAS --view 3d").1.contains("--png"));
    assert!(
        sandbox.ends(2, "play NOR CAS --png goal.png --camera drone").1.contains("broadcast, goal, player, tactical")
    );
}

#[test]
#[ignore = "needs EGL"]
fn each_camera_gives_its_own_picture_and_the_same_one_each_time() {
    let sandbox = Sandbox::new();
    let picture = |view: &str| {
        sandbox.done(&format!("play NOR CAS --seed 7 --png frame.png --at 0:20 --width 440 {view}"));
        std::fs::read(sandbox.path("frame.png")).unwrap()
    };
    let views = ["--view 2d", "--view 3d", "--view 3d --camera goal", "--camera player", "--camera tactical"];
    let pictures = views.map(picture);
    assert_eq!(BTreeSet::from_iter(&pictures).len(), views.len());
    assert!(pictures[0] == picture("") && pictures[1] == picture("--view 3D --camera broadcast"));
}

/// Mesa can write out each shader that it is given, and read another in its place.
#[test]
#[ignore = "needs Mesa's EGL"]
fn if_a_3d_shader_fails_it_says_so_and_draws_in_2d() {
    let sandbox = Sandbox::new();
    let shaders = sandbox.path("shaders");
    std::fs::create_dir(&shaders).unwrap();
    let run = |view: &str, variable: &str| {
        let mut command = sandbox.command(&format!("play NOR CAS --seed 7 --png frame.png --width 440 --view {view}"));
        let output = command.env(variable, &shaders).env("MESA_SHADER_CACHE_DISABLE", "true").output().unwrap();
        assert!(output.status.success());
        (std::fs::read(sandbox.path("frame.png")).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (flat, _) = run("2d", "MESA_SHADER_DUMP_PATH");
    for path in std::fs::read_dir(&shaders).unwrap().map(|entry| entry.unwrap().path()) {
        let source = std::fs::read_to_string(&path).unwrap();
        std::fs::write(path, source.replace("uniform vec2 u_cheering", "uniform nonsense u_cheering")).unwrap();
    }
    let (picture, told) = run("3d", "MESA_SHADER_READ_PATH");
    assert!(told.contains("so the picture is in 2D: a shader did not compile") && picture == flat, "{told}");
}
