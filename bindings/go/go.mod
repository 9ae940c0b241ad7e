module turnwire

go 1.24
