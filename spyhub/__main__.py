from spyhub.cli import main

main()
