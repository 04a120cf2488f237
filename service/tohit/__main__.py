from tohit.cli import main

main()
