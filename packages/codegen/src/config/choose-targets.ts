import { canonicalLang, type Target, targetsFor, type Workspace } from "../targets.js";
import { UsageError } from "../usage-error.js";
import { type Config, configError } from "./config-file.js";
import { DEFAULT_LANG, DEFAULT_OUT, type Flags, type Output } from "./settings.js";

/** What to write. `--lang` picks among the config file's outputs, and other flags apply to each. */
export async function chooseTargets(
  flags: Flags,
  config?: Config,
  workspace?: Workspace,
): Promise<Target[]> {
  if (workspace && !flags.lang) return workspace.targets;
  const { outputs = [], ...shared } = config?.settings ?? {};
  const configured = outputs.length > 0 ? outputs.map(({ lang }) => lang) : shared.lang;
  const langs = (flags.lang ?? configured ?? [DEFAULT_LANG]).map(canonicalLang);

  const targetsOf = async (output: Output): Promise<Target[]> => {
    const { out = DEFAULT_OUT, ...options } = { ...shared, ...output, ...flags };
    try {
      return await targetsFor(output.lang, workspace?.folderFor(output.lang) ?? out, options);
    } catch (error) {
      if (flags.lang || !config || !(error instanceof UsageError)) throw error;
      const pointer = outputs.length > 0 ? `/outputs/${outputs.indexOf(output)}/lang` : "/lang";
      throw configError(config.file, pointer, error.message);
    }
  };
  const chosen = [...new Set(langs)].flatMap((lang) => {
    const own = workspace?.targets.filter((target) => target.lang === lang) ?? [];
    if (own.length > 0) return Promise.resolve(own);
    const listed = outputs.filter((output) => canonicalLang(output.lang) === lang);
    return (listed.length > 0 ? listed : [{ lang }]).map(targetsOf);
  });
  const targets = (await Promise.all(chosen)).flat();
  // Two outputs of one language may share a folder, as they do after `--out`.
  return [...new Map(targets.map((each) => [`${each.lang} ${each.folder}`, each])).values()];
}
