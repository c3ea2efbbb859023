"""The entry point. Commands import the engine inside their bodies, so that `--help` answers at once."""

from typing import Annotated

import typer

from cuehall.cli import calibrate, camera, fit, serve, simulate, solve
from cuehall.cli import host as hosting
from cuehall.cli.options import PhysicsFile
from cuehall.cli.output import Refusal, complain

# Typer's Rich layout would show every flag as taking a <bool>.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"cuehall {version('cuehall')}")
        raise typer.Exit


@app.callback(
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
def hall(
    context: typer.Context,
    host: serve.Host = serve.HOST,
    port: serve.Port = serve.PORT,
    database: serve.Database = None,
    physics: PhysicsFile = None,
    public_url: serve.PublicUrl = None,
    keep_days: serve.KeepDays = serve.KEEP_DAYS,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Billiards in the browser. Without a command, this starts the server and opens it in your browser."""
    if context.invoked_subcommand is None:
        serve.open_hall(host, port, database, physics, public_url, for_player=True, keep_days=keep_days)
        return
    for name in context.params:
        source = context.get_parameter_source(name)
        if source and source.name == "COMMANDLINE":
            raise Refusal(f"--{name.replace('_', '-')} must come after `{context.invoked_subcommand}`")


app.command()(serve.serve)
app.command()(simulate.simulate)
app.command(short_help="Find ways to score from each position in a file.")(solve.solve)
app.command(short_help="Find the balls in photos of a table.")(camera.locate)
app.command(short_help="Track the balls through videos.")(camera.track)
app.command(short_help="Find the stroke that reproduces each tracked shot.")(fit.fit)
app.command(short_help="Fit your table's constants to tracked shots.")(calibrate.calibrate)
for command in (hosting.backup, hosting.export, hosting.players, hosting.restore, hosting.forget):
    app.command()(command)


def main() -> None:
    # Typer itself ends quietly on Ctrl-C and on a closed pipe.
    try:
        app(prog_name="cuehall")
    except Refusal as refusal:
        complain(str(refusal))
        raise SystemExit(2) from None
