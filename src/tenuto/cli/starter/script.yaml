# What each agent replies while tenuto.toml names the script provider.
writer: This note is about "${{ prompt }}". A script wrote it, so it says little. A real model would say more.
editor: Put the main point in the first sentence.
sceptic: The last sentence needs a source.
