import { Button } from "@mantine/core";
import { t } from "i18next";
import { CircleAlert, CircleCheck, Download, Star } from "lucide-react";
import { backend, type LocalModel, type ModelsView } from "../../backend/backend";
import { useDoing } from "../../backend/useDoing";
import { Item } from "../../parts/Item";
import { Notice } from "../../parts/Notice";
import { Problem } from "../../parts/Problem";
import { RemoveButton } from "../../parts/RemoveButton";
import { Status } from "../../parts/Status";
import { fileSize } from "../../text/format";
import { DownloadBar } from "./DownloadBar";
import { downloadOf } from "./downloads";

interface Props {
  model: LocalModel;
  models: ModelsView;
  prominent?: boolean;
}

export function LocalModelCard({ model, models, prominent }: Props) {
  const { id, name, installed, own } = model;
  const download = downloadOf(model, models);
  const starter = own ? undefined : models.local.find((one) => one.starter && one !== model && !one.installed);
  const doing = useDoing();
  const start = (which: string) => () => doing.mutate(() => backend.downloadModel(which));
  const state = download?.state;
  const isRemovable = own || model.disk_bytes > 0 || state === "paused";

  const marks = (
    <>
      {model.recommended && <Status pill sign={["working", Star]} label={t("models.recommended")} />}
      {!model.fits && <Status pill sign={["boss", CircleAlert]} label={t("models.tooLarge")} />}
      {installed && (
        <Status
          pill
          sign={[model.in_use ? "done" : "quiet", CircleCheck]}
          label={t(model.in_use ? "models.inUse" : "models.installed")}
        />
      )}
    </>
  );
  const actions = (
    <>
      {!installed && !download && (
        <Button variant={prominent ? "filled" : "default"} leftSection={!own && <Download />} onClick={start(id)}>
          {own ? t("download.prepare") : t("download.start", { size: fileSize(model.download_bytes) })}
        </Button>
      )}
      {state === "downloading" && (
        <Button size="xs" variant="default" onClick={() => doing.mutate(backend.pauseDownload)}>
          {t("download.pause")}
        </Button>
      )}
      {state === "paused" && (
        <Button size="xs" onClick={start(id)}>
          {t("download.resume")}
        </Button>
      )}
      {installed && !model.in_use && (
        <Button size="xs" variant="default" onClick={() => doing.mutate(() => backend.chooseLocalModel(id))}>
          {t("models.use")}
        </Button>
      )}
      {isRemovable && state !== "downloading" && (
        <RemoveButton
          name={name}
          help={t(own ? "models.removeOwnHelp" : "models.removeHelp")}
          action={() => backend.removeLocalModel(id)}
        />
      )}
    </>
  );
  const onDisk = installed && model.disk_bytes > 0 && t("models.onDisk", { size: fileSize(model.disk_bytes) });
  return (
    <Item name={name} marks={marks} detail={[model.description, onDisk].filter(Boolean).join(" ")} actions={actions}>
      {download && state !== "refused" && <DownloadBar download={download} />}
      {(state === "refused" || state === "failed") && (
        <Notice
          tone={state === "failed" ? "failed" : "boss"}
          title={t(own ? "download.ownFailedTitle" : `download.${state}Title`)}
          text={download?.message}
        >
          {starter && (
            <Button size="xs" variant={state === "refused" ? "filled" : "default"} onClick={start(starter.id)}>
              {t("download.starter", { size: fileSize(starter.download_bytes) })}
            </Button>
          )}
          <Button size="xs" variant="default" onClick={start(id)}>
            {t("common.tryAgain")}
          </Button>
        </Notice>
      )}
      <Problem error={doing.error} />
    </Item>
  );
}
