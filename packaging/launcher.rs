//! Opens the app on Windows with no console beside it, and shows a failure in a box. `touchline` itself has to keep
//! its console, as it is also the command line.
#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode};
use std::{env, io};

use touchline_text::{Language, t};

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    let message = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Touchline");
    message.set_description(error.to_string()).show();
    ExitCode::FAILURE
}

fn run() -> io::Result<()> {
    let program = env::current_exe()?.with_file_name(format!("touchline{}", env::consts::EXE_SUFFIX));
    let mut command = Command::new(&program);
    // CREATE_NO_WINDOW
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    let started = command.args(env::args_os().skip(1)).output();
    let language = Language::best_for(env::var("TOUCHLINE_LANG").into_iter().chain(sys_locale::get_locales()));
    language.into_iter().for_each(Language::set_for_program);
    let output =
        started.map_err(|error| io::Error::other(t!("cli-cannot-start", program = program.display(), error)))?;
    if output.status.success() { Ok(()) } else { Err(io::Error::other(String::from_utf8_lossy(&output.stderr))) }
}
