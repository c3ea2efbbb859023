import { words } from "#words/progress";
import { saveBase64, saveText } from "../../browser/download";
import { attempt } from "../../session/attempt";
import { Button } from "../../ui/Button";
import { formatNumber } from "../../words/format";
import { think } from "../state/consult";
import { DISCIPLINE, OF_GAME } from "../state/discipline";
import { utcOffset } from "../state/fetched";

export function Saving() {
  return (
    <div class="actions">
      <Button icon="download" onClick={saveXlsx}>
        {words.saveXlsx}
      </Button>
      <Button onClick={saveCsv}>{words.saveCsv}</Button>
    </div>
  );
}

async function saveXlsx(): Promise<void> {
  const content = await attempt(() => think<string>(`/api/progress/xlsx?${OF_GAME}&${utcOffset()}`));
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  if (content !== null) saveBase64(content, `${words.fileName}-${DISCIPLINE.slug}.xlsx`, type);
}

async function saveCsv(): Promise<void> {
  const comma = formatNumber(0.5, "fixed1").includes(",");
  const text = await attempt(() =>
    think<string>(`/api/progress/csv?${OF_GAME}&${utcOffset()}&decimal_comma=${comma}`),
  );
  // Without the byte-order mark, Excel reads the titles in the system's legacy encoding.
  if (text !== null) saveText(`\ufeff${text}`, `${words.fileName}-${DISCIPLINE.slug}.csv`, "text/csv");
}
