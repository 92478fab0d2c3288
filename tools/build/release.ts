/** The manifest as a release has it. Foundry looks for updates at `manifest`, and then fetches `download`. */
export function releasedManifest(manifest: { version: string }, repository: string, tag: string): object {
  if (!/^https:\/\/[^/]+\/[^/]+\/[^/]+$/.test(repository)) {
    throw new Error(`"${repository}" is not a repository's address, such as https://github.com/owner/name.`);
  }
  if (tag !== `v${manifest.version}`) {
    throw new Error(`The tag is ${tag}, but system.json has version ${manifest.version}. Tag it v${manifest.version}.`);
  }
  return {
    ...manifest,
    url: repository,
    readme: `${repository}/blob/${tag}/README.md`,
    bugs: `${repository}/issues`,
    changelog: `${repository}/releases`,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/target20.zip`,
  };
}
