/** My table's constants, from a video of many shots on it. */

import { FEWEST_SHOTS } from "#messages/camera";
import { words } from "#words/camera";
import { Button } from "../../../ui/Button";
import { ownTablesOf } from "../../my-table/tables";
import { usePage } from "../../state/context";
import { featureState } from "../../state/state";
import { FilmDialog } from "../video/FilmDialog";
import { Film } from "../video/film";

/** By the id of the player's table, so that constants are never offered for another. */
const filmsOf = featureState(() => new Map<string, Film>());

export function Calibration() {
  const state = usePage();
  const { all, ask } = ownTablesOf(state);
  const table = all.value?.tables.find(({ id }) => id === all.value?.chosen);
  const [films, id] = [filmsOf(state), table?.id ?? ""];
  const film = films.get(id) ?? new Film(state, "calibration", "calibrate");
  films.set(id, film);
  const found = film.calibrated.value;
  const isCloser = found !== null && found.after < found.before;
  const back = () => state.openDialog("my-table");
  const adopt = async () => {
    if (found && table && (await ask("", { ...table, calibration: found.physics }))) back();
  };
  const lead = found && (
    <p role="status">
      {words.calibrated({ ...found, before: 100 * found.before, after: 100 * found.after })}{" "}
      <b>{isCloser ? words.closerBy({ share: 1 - found.after / found.before }) : words.noCloser}</b>
    </p>
  );
  return (
    <FilmDialog
      film={film}
      title={words.calibrate}
      intro={<p>{words.calibrateMeans({ shots: FEWEST_SHOTS })}</p>}
      others={
        <Button icon="back" onClick={back}>
          {words.backToTable}
        </Button>
      }
      lead={lead}
      doubts={found?.doubts ?? []}
    >
      {found && (
        <Button kind={isCloser ? "primary" : "plain"} onClick={adopt}>
          {words.useCalibration}
        </Button>
      )}
    </FilmDialog>
  );
}
