"""What `diorama` prints when it is given no subcommand."""

OVERVIEW = """\
usage: diorama COMMAND [ARGUMENTS]

Hosting
  serve           serve the editor and the API, with a job worker
  worker          run a job worker alone
  token           print a new API token for an account
  reset_password  print a link that sets a new password
  backup          write the whole server as one zip
  restore_backup  fill an empty server from a backup
  bench           run a benchmark
  openapi         print the OpenAPI document

A project of this server
  verify          check its log, or that of an archive
  archive         write it as one zip
  unarchive       make a project from such a zip

A folder of levels, and a project of any server
  pull            write the project into the folder
  push            send the folder's changes to the project

Level files, without a server
  render          draw a level as a PNG
  convert         write a level in another format
  record          play a scene into an animation

`diorama help COMMAND` tells more. Django's own commands work too, and `diorama help --commands` lists them."""
