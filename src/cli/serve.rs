//! `touchline serve`

use std::io::Write;
use std::net::TcpListener;
use std::path::PathBuf;

use super::Failure;
use crate::club::printable;
use crate::server::{self, Server, admin};
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Serve {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The folder of the server's database [default: server, in the platform's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// A code that people must give to sign up
    #[arg(long, value_name = "CODE", env = "TOUCHLINE_INVITE", hide_env_values = true, value_parser = invite)]
    invite: Option<String>,
    /// Take each client's address from X-Forwarded-For; only if nobody but your proxy can reach the server
    #[arg(long)]
    behind_proxy: bool,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Give a user a new password, print it, and sign him out everywhere
    ResetPassword { name: String },
    /// Sign a user out, keep him out, and withdraw his challenges
    Ban { name: String },
    /// Let a banned user back in
    Unban { name: String },
    /// Copy the server's database to a file, even while it runs
    Backup { file: PathBuf },
}

impl Serve {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let folder = self.data.map_or_else(|| Store::default_path().map(|path| path.with_file_name("server")), Ok)?;
        match self.task {
            Some(Task::ResetPassword { name }) => {
                let password = admin::reset_password(&folder, &name)?;
                Ok(writeln!(out, "The password of {} is now {password}", printable(&name))?)
            }
            Some(Task::Ban { name }) => {
                admin::set_banned(&folder, &name, true)?;
                Ok(writeln!(out, "{} is banned.", printable(&name))?)
            }
            Some(Task::Unban { name }) => {
                admin::set_banned(&folder, &name, false)?;
                Ok(writeln!(out, "{} may sign in again.", printable(&name))?)
            }
            Some(Task::Backup { file }) => {
                admin::back_up(&folder, &file)?;
                Ok(writeln!(out, "Copied the server's database to {}.", file.display())?)
            }
            None => {
                let listener = TcpListener::bind(&self.listen);
                let listener =
                    listener.map_err(|error| format!("cannot listen on {}: {error}", printable(&self.listen)))?;
                let (address, server) =
                    (listener.local_addr()?, Server::open(&folder, self.invite, self.behind_proxy)?);
                // It serves on whether or not anybody reads these.
                tracing_subscriber::fmt()
                    .with_writer(std::io::stderr)
                    .with_target(false)
                    .log_internal_errors(false)
                    .init();
                let ready =
                    || drop(writeln!(out, "Listening on http://{address}, with its data in {}", folder.display()));
                Ok(server.run(listener, ready)?)
            }
        }
    }
}

fn invite(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("an empty code would let anybody in") } else { Ok(text.trim().to_owned()) }
}

impl From<server::Error> for Failure {
    fn from(error: server::Error) -> Self {
        Self::Because(error.with_its_cause().to_owned())
    }
}
