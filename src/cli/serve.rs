//! `touchline serve`

use std::io::Write;
use std::net::TcpListener;
use std::path::PathBuf;

use touchline_text::{Language, t};

use super::Failure;
use crate::club::printable;
use crate::server::{self, Server, admin};
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Serve {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The folder of the server's database [default: `server` in your system's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// An invite code that people must enter to sign up
    #[arg(long, value_name = "CODE", env = "TOUCHLINE_INVITE", hide_env_values = true, value_parser = invite)]
    invite: Option<String>,
    /// Take each client's address from X-Forwarded-For; use this only if the server can be reached only through your proxy
    #[arg(long)]
    behind_proxy: bool,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Give a user a new password, print it, and sign the user out everywhere
    ResetPassword {
        /// The user's name
        name: String,
    },
    /// Sign a user out, block the account, and withdraw its challenges
    Ban {
        /// The user's name
        name: String,
    },
    /// Let a banned user sign in again
    Unban {
        /// The user's name
        name: String,
    },
    /// Back up the server's database to a file, even while the server is running
    Backup {
        /// The file to write the backup to; it must not exist yet
        file: PathBuf,
    },
}

impl Serve {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let folder = self.data.map_or_else(|| Store::default_path().map(|path| path.with_file_name("server")), Ok)?;
        match self.task {
            Some(Task::ResetPassword { name }) => {
                let password = admin::reset_password(&folder, &name)?;
                Ok(writeln!(out, "{}", t!("cli-serve-new-password", name = printable(&name), password))?)
            }
            Some(Task::Ban { name }) => {
                admin::set_banned(&folder, &name, true)?;
                Ok(writeln!(out, "{}", t!("cli-serve-banned", name = printable(&name)))?)
            }
            Some(Task::Unban { name }) => {
                admin::set_banned(&folder, &name, false)?;
                Ok(writeln!(out, "{}", t!("cli-serve-unbanned", name = printable(&name)))?)
            }
            Some(Task::Backup { file }) => {
                admin::back_up(&folder, &file)?;
                Ok(writeln!(out, "{}", t!("cli-serve-backup-done", path = file.display()))?)
            }
            None => {
                let listener = TcpListener::bind(&self.listen);
                let listener = listener
                    .map_err(|error| t!("cli-serve-cannot-listen", address = printable(&self.listen), error))?;
                let (address, server) =
                    (listener.local_addr()?, Server::open(&folder, self.invite, self.behind_proxy)?);
                // It serves on whether or not anybody reads these.
                tracing_subscriber::fmt()
                    .with_writer(std::io::stderr)
                    .with_target(false)
                    .log_internal_errors(false)
                    .init();
                let listening = t!("cli-serve-listening", address, folder = folder.display());
                // The log, and whatever the server's threads store, must not depend on the host's language.
                let of_host = Language::current();
                Language::english().set_for_program();
                let served = server.run(listener, || drop(writeln!(out, "{listening}")));
                of_host.set_for_program();
                Ok(served?)
            }
        }
    }
}

fn invite(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err(t!("cli-bad-invite")) } else { Ok(text.trim().to_owned()) }
}

impl From<server::Error> for Failure {
    fn from(error: server::Error) -> Self {
        Self::Because(error.with_its_cause().to_owned())
    }
}
